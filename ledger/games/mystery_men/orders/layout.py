"""A message as passages: runs of lines that may hold wrapped sentences, notes, quotes and the stir."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

Role = Literal["prose", "note", "stir", "quote"]

_COUNTER = r"(?:\d{1,2}|[ivx]{1,5}|[a-h])"
_NUMBERING = rf"\(?{_COUNTER}\)|\[{_COUNTER}\]|{_COUNTER}\.(?= )|\d\d?\.(?=[^\W\d])"
_BULLET = r"--(?= \w)|[-–—](?![->\d])|[*+](?= )|[•·‣◦▪●]"
_MARKER = re.compile(f"(?:{_NUMBERING}|{_BULLET}) ?", re.IGNORECASE)
_LABEL = re.compile(r"[*_]{0,2}(notes?|special instructions?|stir)[*_]{0,2} ?:[*_]{0,2} ?", re.IGNORECASE)
_AWAITS_A_NUMBER = re.compile(r"\b(?:to|by|from|issue)$", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?i)(?:[,:]|\b(?:the|an?|and|or|but|if|that|whether|when|unless|to|of|for|with|while))$")
_CLOSING = re.compile(
    r"(?i)(?:(?:many )?thanks|thank you|thx|ta|cheers|(?:\w+ )?(?:regards|wishes)|best|yours\b.{0,20})(?:\W*$|, \w+$)"
    r"|\W*(?:sent (?:from|with|via) |disclaimer|confidential|(?:legal )?notice:|unless otherwise|or \w+ us\b"
    r"|this (?:e-?mail|message)\b|if you (?:are not the|(?:have )?received? this))"
)
_RULE = re.compile(r"--|[-_=*~—]{3,}")
# Mail programs wrap at about 72 columns, so a much shorter line was ended by its writer.
WRAPPED_WIDTH = 55


class Passage(Struct):
    """It stands in the message from `start`, after any list's `marker`, to `end`. `spaced` ones follow a blank line.

    `after_note` marks orders that could as well be the wrapped end of the note above them.
    `closing` marks one that may start the foot of the mail: a farewell, small print, or what is under a rule.
    """

    role: Role
    line: int
    lines: list[str]
    spaced: bool = False
    after_note: bool = False
    closing: bool = False
    marker: int = 0
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def unlabelled(self) -> str:
        return _LABEL.sub("", self.text, count=1).strip()


def passages(lines: Iterable[str], is_order: Callable[[str], bool]) -> tuple[str, list[Passage]]:
    """The message, with one blank line for each gap or quote, and its passages."""
    found: list[Passage] = []
    shown: list[str] = []
    spaced, ruled, end = True, False, -1
    for number, line in enumerate(lines, start=1):
        visible = "" if line == ">" else line
        if visible or (shown and shown[-1]):
            shown.append(visible)
            end += len(visible) + 1
        is_more_quote = line == ">" and bool(found) and found[-1].role == "quote"
        if is_more_quote or not (any(map(str.isalnum, line)) or line.startswith((">", "?"))):
            spaced, ruled = True, ruled or bool(_RULE.fullmatch(line))
            continue
        last = None if spaced else found[-1]
        is_a_figure = last and line[0].isdigit() and _AWAITS_A_NUMBER.search(last.lines[-1][-8:])
        body = line[marker.end() :] if (marker := _MARKER.match(line)) and not is_a_figure else line
        role = _role(body)
        closing = ruled or bool(_CLOSING.match(body))
        if last and role == "prose" and _continues(last, body, body != line or closing, is_order):
            last.lines.append(body)
        else:
            above = last.lines[-1] if last and last.role == "note" and body == line else ""
            after_note = len(above) >= WRAPPED_WIDTH and above[-1].isalnum()
            found.append(Passage(role, number, [body], spaced, after_note, closing, end - len(line), end - len(body)))
        found[-1].end = end
        spaced, ruled = False, False
    return "\n".join(shown).rstrip(), found


def _role(line: str) -> Role:
    if label := _LABEL.match(line):
        return "stir" if label[1].lower() == "stir" else "note"
    return "quote" if line.startswith(">") else "prose"


def _continues(last: Passage, line: str, marked: bool, is_order: Callable[[str], bool]) -> bool:
    if last.role != "note":
        return last.role == "prose" and not marked
    previous = last.lines[-1]
    if _LABEL.fullmatch(last.lines[0]) and (marked or len(last.lines) == 1):
        return True
    if marked or _UNFINISHED.search(previous[-12:]):
        return not marked
    wrapped = len(previous) >= WRAPPED_WIDTH and (not previous.endswith((".", "!", "?")) or line.count(" ") > 3)
    return (wrapped or line[0].islower()) and not is_order(line)
