"""Building a mail. Whatever a person named stays text, in a header as in the page."""

from collections.abc import Sequence
from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, quote
from hashlib import sha256

from msgspec import Struct

from ledger.files.escapes import visible
from ledger.mail.automatic import OWN_HEADER
from projections.words import one_line

# Folded again, a long message id would be encoded, and would no longer thread.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
# A line may have 998 characters, and this leaves room for an address.
_LONGEST_PLAIN = 700


class Content(Struct, frozen=True):
    """What a mail says. `thread` holds the ids of the messages that it follows, ending with the one that it answers."""

    kind: str
    subject: str
    text: str
    html: str = ""
    thread: Sequence[str] = ()


def compose(content: Content, now: datetime, key: str, sender: tuple[str, str] | None, to: str, draft: bool) -> bytes:
    """Builds a mail's bytes.

    `sender` is a name and an address. The same `key` gives the same id, so that a second copy shows as one.
    """
    message = EmailMessage(_POLICY.clone(utf8=not to.isascii()))
    if sender:
        message.set_raw("From", _mailbox(*sender))
    if to:
        message.set_raw("To", one_line(to).replace(", ", ",\n "))
    message.set_raw("Subject", _subject(content.subject))
    message["Date"] = format_datetime(now)
    domain = sender[1].rpartition("@")[2] if sender else "campaign.invalid"
    message.set_raw("Message-ID", f"<{local_id(key, to)}@{domain}>")
    if content.thread:
        message.set_raw("In-Reply-To", content.thread[-1])
        message.set_raw("References", "\n ".join(content.thread))
    message[OWN_HEADER] = content.kind
    # Both ask an absent player's mailbox not to answer.
    message["Auto-Submitted"] = "auto-replied" if content.thread else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    if draft:
        message["X-Unsent"] = "1"
    message.set_content(content.text, cte="quoted-printable")
    if content.html:
        message.add_alternative(content.html, subtype="html", cte="quoted-printable")
    return message.as_bytes()


def local_id(key: str, to: str) -> str:
    """The part of a mail's Message-ID that comes before the @."""
    return sha256(f"{key} {to}".encode()).hexdigest()[:32]


def _mailbox(name: str, address: str) -> str:
    """A name and an address. Python 3.11 drops the quotes of a name that it folds, so that its commas part it."""
    name = _header(name)
    quoted = f'"{quote(name)}"'
    return f"{quoted} <{address}>" if _fits(quoted) else f"{_encoded('From', name)}\n <{address}>"


def _subject(text: str) -> str:
    """Python 3.11's own folding can lose or add a space."""
    text = _header(text)
    return text if _fits(text) else _encoded("Subject", text)


def _fits(text: str) -> bool:
    return text.isascii() and len(text) <= _LONGEST_PLAIN


def _encoded(field: str, text: str) -> str:
    return Header(text, "utf-8", header_name=field).encode(maxlinelen=76)


def _header(text: str) -> str:
    """Text that is safe in a header.

    The email package would decode what looks like an encoded word, and that could hold a line break.
    """
    return visible(one_line(text)).replace("=?", "= ?")
