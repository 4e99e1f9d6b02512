"""The text of a message, out of whatever parts hold it."""

import re
from collections.abc import Iterator
from email.errors import InvalidBase64LengthDefect
from email.message import Message
from itertools import groupby
from typing import cast

from events.errors import LedgerError
from events.private import MailPart
from ledger.mail.charsets import decoded

_ASK_AGAIN = "ask the player to send it again, in plain text"
_STRUCK = re.compile(r"<(?:s|del|strike)[\s>]|line-through", re.IGNORECASE)
_MOST_TEXT = 1_000_000
_TEXT_FILES = (".txt", ".text", ".md")
# Pictures, visiting cards and signatures hold no orders.
_IGNORED_TYPES = ("image/", "signature", "vcard", "pgp-keys", "delivery-status", "rfc822-headers")


def text_of(message: Message, prefer_html: bool = False) -> tuple[MailPart, ...]:
    parts = tuple(_parts_of(message, prefer_html))
    _require_short(sum(len(part.text) for part in parts))
    return parts


def _require_short(length: int) -> None:
    if length > _MOST_TEXT:
        raise LedgerError(f"its text is past the limit of {_MOST_TEXT:,} characters", "ask for the orders alone")


def _parts_of(message: Message, prefer_html: bool) -> Iterator[MailPart]:
    kind, name = message.get_content_type(), _storable(message.get_filename() or "")
    children = cast(list[Message], message.get_payload()) if message.is_multipart() else []
    if any(each in kind for each in _IGNORED_TYPES):
        return
    if kind == "multipart/alternative" and children:
        yield from _best_of(children, prefer_html)
    elif kind == "message/rfc822":
        enclosed = (part for child in children for part in _parts_of(child, prefer_html))
        yield from (MailPart("forwarded", part.text) for part in enclosed if part.role != "unread")
    elif kind.startswith("multipart/"):
        if not children:
            raise LedgerError("its parts are missing, so it was cut short or damaged", _ASK_AGAIN)
        yield from (part for child in children for part in _parts_of(child, prefer_html))
    elif kind in ("text/plain", "text/html", "text/markdown") or name.lower().endswith(_TEXT_FILES):
        yield MailPart("attached" if name else "body", _text(message))
    else:
        yield MailPart("unread", name or _storable(kind))


def _best_of(versions: list[Message], prefer_html: bool) -> list[MailPart]:
    """The parts of the best of a message's alternative versions.

    Plain text marks its quotes best, but does not show what was struck out.
    """
    plain = [each for each in versions if each.get_content_type() == "text/plain"]
    rich = [each for each in reversed(versions) if each not in plain]
    pages = (part for each in rich for part in each.walk() if part.get_content_type() == "text/html")
    struck = any(_STRUCK.search(_decoded(page)) for page in pages)
    # Apple Mail puts attachments inside the rich version alone.
    attached = any(part.get_filename() and "image" not in part.get_content_type() for e in rich for part in e.walk())
    parts: list[MailPart] = []
    for version in [*rich, *plain] if prefer_html or struck or attached else [*plain, *rich]:
        parts = list(_parts_of(version, prefer_html))
        if any(part.role != "unread" and part.text.strip() for part in parts):
            break
    return parts


def _text(part: Message) -> str:
    text = _decoded(part).replace("\r\n", "\n").replace("\r", "\n")
    if part.get_content_type() == "text/html":
        from ledger.mail.markup import html_as_text

        return html_as_text(text)
    _require_short(len(text))
    if str(part.get_param("format", "")).lower() == "flowed":
        return "\n".join(_unflowed(text, delete_space=str(part.get_param("delsp", "")).lower() == "yes"))
    return text


def _decoded(part: Message) -> str:
    data, charset = cast(bytes, part.get_payload(decode=True)), part.get_content_charset("us-ascii")
    if any(isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects):
        raise LedgerError("its text is cut short or damaged", _ASK_AGAIN)
    try:
        return _storable(decoded(data, charset))
    except (LookupError, ValueError) as error:
        raise LedgerError(f'its text is in the unknown character set "{charset:.40}"', _ASK_AGAIN) from error


def _storable(text: str) -> str:
    """The text without what UTF-8 cannot encode. UTF-7 and raw headers can give half of a surrogate pair."""
    return text.encode(errors="replace").decode()


def _unflowed(text: str, delete_space: bool) -> Iterator[str]:
    """Joins up the lines of format=flowed text (RFC 3676).

    A line that ends in a space goes on in the next, if that is quoted as deeply.
    """
    for depth, lines in groupby(text.split("\n"), lambda line: len(line) - len(line.lstrip(">"))):
        pieces: list[str] = []
        for line in lines:
            words = line[depth:].removeprefix(" ")
            if words == "-- " and pieces:
                yield "> " * depth + "".join(pieces)
                pieces = []
            flows = words.endswith(" ") and words != "-- "
            pieces.append(words[:-1] if flows and delete_space else words)
            if not flows:
                yield "> " * depth + "".join(pieces)
                pieces = []
        if pieces:
            yield "> " * depth + "".join(pieces)
