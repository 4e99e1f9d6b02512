"""Where each point of a balance came from."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from events.base import Event
from events.kinds import stored_names
from events.mystery_men.announcements import HeadlinesPosted
from events.mystery_men.rulings import CloutRuled, XpRuled
from events.mystery_men.teams import TeamEdited
from events.mystery_men.turn import CloutChanged, RatingRaised, XpChanged
from events.records import Record, readable
from projections.movements import Movement
from projections.mystery_men.phrases import cause_in_words
from projections.naming import Naming
from projections.words import one_line

EXPLAINED_KINDS = stored_names(CloutChanged, XpChanged, RatingRaised, CloutRuled, XpRuled, TeamEdited, HeadlinesPosted)


def explain(records: Iterable[Record], holder: str, name: Naming, balance_of: str) -> Iterator[Movement]:
    balance: int | Fraction = 0
    ruling = ""
    for record, event in readable(records):
        name.learn(event)
        if isinstance(event, CloutRuled | XpRuled | TeamEdited):
            ruling = one_line(event.reason)
        elif found := _movement(event, holder, balance_of, name, ruling):
            balance += found[0]
            yield Movement(record.position, record.header().issue, found[0], balance, found[1])


def _movement(
    event: Event, holder: str, balance_of: str, name: Naming, ruling: str
) -> tuple[int | Fraction, str] | None:
    match event:
        case RatingRaised() if (event.hero, "xp") == (holder, balance_of):
            return Fraction(-event.cost), f"raised {event.rating.title()} to {event.to}"
        case XpChanged() if (event.hero, "xp") == (holder, balance_of):
            pass
        case CloutChanged() if (event.team, event.currency) == (holder, balance_of):
            pass
        case _:
            return None
    cause = cause_in_words(event.cause, event.subject, name)
    return event.change, f"{cause}: {ruling}" if event.cause in ("ruling", "edit") else cause
