"""What is private for good. These events never enter a timeline, and so never an export."""

from typing import Literal

from events.base import Event, Value
from events.limits import Instant


class TeamDetailsKept(Event, frozen=True):
    """A team's mail addresses, and its heroes' secret identities by hero id."""

    kind = "team-details"
    id: bytes
    emails: tuple[str, ...]
    identities: dict[str, str]


class WithheldProblem(Value, frozen=True):
    """`public` is the text that stands for it in the timeline."""

    public: str
    text: str
    message: str
    hint: str


class ProseKept(Event, frozen=True):
    """The parts of a message that were not orders. `salt` names the orders that came with them.

    With no orders there is only a `team`. `problems` are those whose words were kept out of the timeline.
    """

    kind = "unread-prose"
    salt: bytes
    lines: tuple[str, ...]
    problems: tuple[WithheldProblem, ...] = ()
    team: str = ""


class Envelope(Value, frozen=True):
    """`mark` is the same for every copy of a message. `thread` holds message ids, and ends with its own."""

    mark: str
    sender: str
    subject: str
    arrived: Instant | None = None
    thread: tuple[str, ...] = ()


class MailPart(Value, frozen=True):
    """Of a part that is `unread`, `text` is only the name."""

    role: Literal["body", "attached", "forwarded", "unread"]
    text: str


class MailSeen(Event, frozen=True):
    """A message was dealt with. `salt` names the orders that were recorded from it, if any were.

    In a `rehearsal`, that was on a side timeline.
    """

    kind = "mail-seen"
    issue: int
    salt: bytes = b""
    rehearsal: bool = False


class MailHeld(Event, frozen=True):
    """A message waits for the referee, until it is seen. If `late`, only until its issue is resolved."""

    kind = "mail-held"
    issue: int
    envelope: Envelope
    versions: tuple[tuple[MailPart, ...], ...]
    reason: str
    hint: str
    team: str = ""
    late: bool = False


class HoldListed(Event, frozen=True):
    """A held message's number is its place among these."""

    kind = "hold-listed"
    mark: str


class HoldLifted(Event, frozen=True):
    kind = "hold-lifted"
    mark: str


class InboxRead(Event, frozen=True):
    """Every message of a mailbox up to this number has been dealt with, on this canon."""

    kind = "inbox-read"
    mailbox: str
    canon: str
    number: int


class ReceiptQueued(Event, frozen=True):
    """`salt` names the orders or the amendment. `answers` is the mail that they came in, if they came in one."""

    kind = "receipt-queued"
    salt: bytes
    team: str
    text: str
    answers: Envelope | None = None


class MailSent(Event, frozen=True):
    """`key` names a receipt, a bulletin or a reminder."""

    kind = "mail-sent"
    key: str
    address: str
