"""How values are put on a page."""

import re
import unicodedata
from datetime import datetime
from fractions import Fraction
from math import floor

from markupsafe import Markup

# A file's name, a path, a mail address or a rule's key, whose letter case is not ours to change.
_SPELLED_EXACTLY = re.compile(r"[^\s./\\@_]*[./\\@_]\w")


def shown(value: object) -> object:
    """XP is a decimal, rounded down, and no control character can turn the text around it."""
    if isinstance(value, Fraction):
        return f"{floor(value * 10) / 10:g}" if value.denominator > 1 else str(value)
    if isinstance(value, str) and not isinstance(value, Markup) and not value.isprintable():
        return "".join(
            each if each in "\n\t\r\u200d" or unicodedata.category(each) not in ("Cc", "Cf", "Cs") else "\ufffd"
            for each in value
        )
    return "" if value is None else value


def moment(time: datetime) -> str:
    return f"{time:%A} {time.day} {time:%B %Y, %H:%M %Z}"


def opening(text: str) -> str:
    """As the start of a sentence. Jinja's `capitalize` would put the names in it in lower case."""
    return text if _SPELLED_EXACTLY.match(text) else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return opening(text) if text.endswith((".", "!", "?")) or "\n" in text else f"{opening(text)}."


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"
