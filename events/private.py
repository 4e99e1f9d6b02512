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
    """A problem whose words are kept private. `public` is the text that stands for it in the timeline."""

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
    """The headers of a mail message.

    `mark` is the same for every copy of the message. `thread` holds message ids, and ends with this message's own.
    `in_reply_to` is the id of the message that it answers.
    """

    mark: str
    sender: str
    subject: str
    arrived: Instant | None = None
    thread: tuple[str, ...] = ()
    in_reply_to: str = ""


class MailPart(Value, frozen=True):
    """One part of a mail message. If the part is `unread`, `text` holds only its name."""

    role: Literal["body", "attached", "forwarded", "unread"]
    text: str


class MailSeen(Event, frozen=True):
    """A message was dealt with. `salt` names the orders that were recorded from it, if any were.

    In a `rehearsal`, that was on a side timeline. `admitted` is the team that it registered, if it was an application.
    """

    kind = "mail-seen"
    issue: int
    salt: bytes = b""
    rehearsal: bool = False
    admitted: str = ""


class MailHeld(Event, frozen=True):
    """A message is held for the referee until it is dealt with.

    A `late` one is held only until its issue is resolved. An `application` signs up a new team.
    """

    kind = "mail-held"
    issue: int
    envelope: Envelope
    versions: tuple[tuple[MailPart, ...], ...]
    reason: str
    hint: str
    team: str = ""
    late: bool = False
    application: bool = False


class HoldListed(Event, frozen=True):
    """An entry in the list of held messages. A held message's number is its place in that list."""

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
    """A receipt is waiting to be sent.

    `salt` names the decision that it is for, or else a mail with `no_orders`. `answers` is the mail that it answers.
    `replaces` names the earlier receipts that need not go if they are still waiting.
    """

    kind = "receipt-queued"
    salt: bytes
    team: str
    text: str
    answers: Envelope | None = None
    no_orders: bool = False
    replaces: tuple[bytes, ...] = ()


class WelcomeQueued(Event, frozen=True):
    """A new team's welcome is waiting to be sent. `answers` is its application."""

    kind = "welcome-queued"
    issue: int
    team: str
    answers: Envelope


class MailSent(Event, frozen=True):
    """A mail was sent to one address. `key` names the mail, such as a receipt or a bulletin."""

    kind = "mail-sent"
    key: str
    address: str
    at: Instant | None = None


class PublishingChosen(Event, frozen=True):
    """From now on the site shows this What If?, or no longer does."""

    kind = "publishing-chosen"
    timeline: str
    shown: bool
