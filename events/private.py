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
    """A message was dealt with. `salt` names the orders that were recorded from it, if any were."""

    kind = "mail-seen"
    issue: int
    salt: bytes = b""
    team: str = ""


class MailHeld(Event, frozen=True):
    """A message waits for the referee, until it is seen."""

    kind = "mail-held"
    envelope: Envelope
    parts: tuple[MailPart, ...]
    reason: str
    hint: str


class HoldListed(Event, frozen=True):
    kind = "hold-listed"
    mark: str


class InboxRead(Event, frozen=True):
    """Every message of a mailbox up to this number has been dealt with, on this canon."""

    kind = "inbox-read"
    mailbox: str
    canon: str
    number: int


class ReceiptQueued(Event, frozen=True):
    """`answers` is the mail that the orders came in, if they came in one."""

    kind = "receipt-queued"
    id: bytes
    team: str
    text: str
    answers: Envelope | None = None


class MailSent(Event, frozen=True):
    """`key` names a receipt, a bulletin or a reminder."""

    kind = "mail-sent"
    key: str
    address: str
