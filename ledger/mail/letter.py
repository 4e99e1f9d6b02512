"""Reading one message for what matters: who sent it, when it arrived, and its text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.errors import MessageError
from email.headerregistry import Address
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import parsedate_to_datetime
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import Struct

from events import limits
from events.errors import Fault, LedgerError
from events.private import Envelope, MailPart
from ledger.mail.authentication import fails_dmarc
from ledger.mail.automatic import automatic_kind
from ledger.mail.body import text_of
from ledger.mail.charsets import with_known_labels
from projections.words import one_line

HEADER_BYTES = 200_000
_LONGEST_HEADER = 2_000
_MOST_PARTS = 200
_MOST_REFERENCES = 10
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
# What the email package lets out when it meets a malformed header, or parts nested without end.
_MALFORMED = (MessageError, ValueError, LookupError, AttributeError, TypeError, RecursionError)
_UNREADABLE_HINT = "ask the player to send it again, in plain text and with no large attachment"


class Raw(NamedTuple):
    """A message's bytes, not yet parsed.

    `arrived` is the mailbox's own time for it. `is_cut` if `data` is only the start of an oversized message.
    """

    name: str
    data: bytes
    arrived: datetime | None = None
    is_cut: bool = False


class Letter(Struct, frozen=True):
    """A message that has been read.

    `versions` are its plain text and then, if it differs, the text of its HTML. With a `fault` there are none.
    `writer` is the name beside the sender's address. `is_junk` if the provider filed it as junk.
    """

    name: str
    envelope: Envelope
    versions: tuple[tuple[MailPart, ...], ...]
    automatic: str = ""
    is_forged: bool = False
    fault: Fault | None = None
    writer: str = ""
    is_junk: bool = False


def read_letter(raw: Raw, trust_mailbox: bool = False) -> Letter:
    """Reads a message.

    It never fails: one that cannot be read has a `fault`. A file's own time counts only if no server has stamped the
    message.
    """
    data = raw.data.removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n")
    lines = _header_lines(data)
    headers = _by_name(lines)
    arrived = (raw.arrived if trust_mailbox else None) or _stamped(headers) or raw.arrived
    versions, fault = _versions(data, raw.is_cut)
    senders = getattr(_parsed(headers, "from"), "addresses", ())
    envelope = _envelope(headers, senders, arrived, versions[0] if versions else (), data)
    automatic = automatic_kind(headers, envelope, data[:HEADER_BYTES])
    writer = _text(" ".join(each.display_name for each in senders))
    return Letter(raw.name, envelope, versions, automatic, fails_dmarc(lines), fault, writer)


def _header_lines(data: bytes) -> list[tuple[str, str]]:
    found = BytesHeaderParser().parsebytes(data[:HEADER_BYTES]).raw_items()
    return [(name.lower(), one_line(value)) for name, value in found]


def _by_name(lines: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The headers, by lower-case name.

    Of a repeated header it keeps the topmost, which the referee's own server wrote. Every From is kept.
    """
    headers: dict[str, str] = {}
    for name, value in lines:
        if name == "from" and "from" in headers:
            headers["from"] += f", {value}"
        headers.setdefault(name, value)
    return headers


def _parsed(headers: dict[str, str], name: str) -> Any:
    with suppress(*_MALFORMED):
        return policy.default.header_fetch_parse(name, with_known_labels(headers.get(name, "")[:_LONGEST_HEADER]))
    return ""


def _envelope(
    headers: dict[str, str],
    senders: Sequence[Address],
    arrived: datetime | None,
    parts: tuple[MailPart, ...],
    data: bytes,
) -> Envelope:
    sender = _text(", ".join(dict.fromkeys(each.addr_spec for each in senders)))
    subject = _text(_parsed(headers, "subject"))
    ids = _MESSAGE_ID.findall(headers.get("message-id", ""))[:1]
    earlier = _MESSAGE_ID.findall(headers.get("references") or headers.get("in-reply-to", ""))
    # The mark leaves out the headers that servers add, so that a second delivery has the same one.
    said = [sender.lower(), *ids, headers.get("date", ""), subject, *(one_line(part.text) for part in parts)]
    mark = sha256("\n".join(said).encode(errors="replace") if sender else data).hexdigest()
    thread = (*earlier[-_MOST_REFERENCES:], *ids) if ids else ()
    answered = next(iter(_MESSAGE_ID.findall(headers.get("in-reply-to", ""))), "")
    return Envelope(mark, sender, subject, arrived, thread, answered)


def _text(header: object) -> str:
    return one_line(str(header).encode(errors="replace").decode())[: limits.NAME_LENGTH]


def _stamped(headers: dict[str, str]) -> datetime | None:
    stamps = (headers.get(name, "").rpartition(";")[2] for name in ("received", "delivery-date"))
    return next(filter(None, map(instant, stamps)), None)


def instant(written: str) -> datetime | None:
    """Reads a time from a mail's header. With no zone it is in UTC."""
    with suppress(ValueError, OverflowError, IndexError):
        moment = parsedate_to_datetime(written)
        if 1971 <= moment.year < 9000:
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def _versions(data: bytes, is_cut: bool) -> tuple[tuple[tuple[MailPart, ...], ...], Fault | None]:
    if is_cut:
        return (), Fault(f"it is past the limit of {limits.MESSAGE_BYTES // 10**6} MB for a message", _UNREADABLE_HINT)
    try:
        message = message_from_bytes(data)
        if not message.keys():
            return (), Fault("it has no headers, so it is not a mail", "save the whole message, or its text as .txt")
        return _within_limits(message), None
    except LedgerError as error:
        return (), Fault(error.message, error.hint)
    except _MALFORMED:
        return (), Fault("it is too badly formed to read", _UNREADABLE_HINT)


def _within_limits(message: Message) -> tuple[tuple[MailPart, ...], ...]:
    kinds = [part.get_content_subtype() for part in message.walk()]
    if len(kinds) > _MOST_PARTS:
        raise LedgerError(f"it is past the limit of {_MOST_PARTS} parts", _UNREADABLE_HINT)
    versions = [text_of(message)]
    # Plain text that can be read will do without its HTML.
    with suppress(LedgerError):
        if "alternative" in kinds:
            versions.append(text_of(message, prefer_html=True))
    return tuple(dict.fromkeys(versions))
