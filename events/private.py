"""What is private for good. These events never enter a timeline, and so never an export."""

from events.base import Event


class TeamDetailsKept(Event, frozen=True):
    """A team's mail addresses, and its heroes' secret identities by hero id."""

    kind = "team-details"
    id: bytes
    emails: tuple[str, ...]
    identities: dict[str, str]


class ProseKept(Event, frozen=True):
    """The parts of a message that were not orders. `salt` names the orders that came with them."""

    kind = "unread-prose"
    salt: bytes
    lines: tuple[str, ...]
