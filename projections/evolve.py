"""Applying facts. `evolve` knows no rule and no die, so no change of rules can alter a recorded past."""

from collections.abc import Callable, Iterable
from hashlib import sha256

from events.base import Event
from events.campaign import (
    IssueOpened,
    IssueResolved,
    IssueScheduled,
    KeyChanged,
    RulesChanged,
    SeedCommitted,
)
from events.dice import TableRollCalled
from events.disputes import DisputeOpened, DisputeSettled
from events.errors import Damage
from events.kinds import KINDS
from events.records import Record
from events.timelines import Retconned
from projections.handlers import Handlers
from projections.mystery_men import evolve as mystery_men
from projections.state import State
from projections.story_points import evolve as story_points

facts: Handlers[None] = Handlers()


@facts.on(IssueResolved)
def _issue_resolved(state: State, event: IssueResolved) -> None:
    revealed = {sha256(seed).digest() for seed in event.seeds}
    state.unrevealed = [commitment for commitment in state.unrevealed if commitment.digest not in revealed]


@facts.on(IssueOpened)
def _issue_opened(state: State, event: IssueOpened) -> None:
    state.issue, state.due, state.commitment = event.issue, event.due, event.commitment
    state.unrevealed.append(event.commitment)
    state.issue_title = None
    state.numbered, state.later_seeds = {}, 0


@facts.on(SeedCommitted)
def _seed_committed(state: State, event: SeedCommitted) -> None:
    state.commitment = event.commitment
    state.later_seeds += 1
    if event.commitment not in state.unrevealed:
        state.unrevealed.append(event.commitment)


@facts.on(KeyChanged)
def _key_changed(state: State, event: KeyChanged) -> None:
    state.public_key, state.chosen_secret = event.public_key, False
    state.unrevealed = [commitment for commitment in state.unrevealed if commitment.digest not in event.lost]


@facts.on(Retconned)
def _retconned(state: State, event: Retconned) -> None:
    state.public_key, state.unrevealed = event.public_key, list(event.unrevealed)


@facts.on(DisputeOpened)
def _dispute_opened(state: State, event: DisputeOpened) -> None:
    state.last_dispute = event.number
    state.open_disputes.append(event.number)


@facts.on(DisputeSettled)
def _dispute_settled(state: State, event: DisputeSettled) -> None:
    state.open_disputes = [number for number in state.open_disputes if number != event.number]


@facts.on(IssueScheduled)
def _issue_scheduled(state: State, event: IssueScheduled) -> None:
    state.issue_title, state.due = event.title, event.due


@facts.on(RulesChanged)
def _rules_changed(state: State, event: RulesChanged) -> None:
    state.rules = event.rules


@facts.on(TableRollCalled)
def _table_roll_called(state: State, event: TableRollCalled) -> None:
    state.numbered[f"{event.issue}/table/{event.by}"] = event.number


_TABLES = (facts, mystery_men.facts, story_points.facts)
_APPLY: dict[type[Event], list[Callable[..., None]]] = {
    event_type: [table[event_type] for table in _TABLES if event_type in table] for event_type in KINDS.values()
}

# A rebuild need not decode any other kind.
STATEFUL_KINDS = frozenset(name for name, event_type in KINDS.items() if _APPLY[event_type])


def evolve(state: State, event: Event) -> State:
    """Applies one event, in place."""
    for handler in _APPLY[type(event)]:
        handler(state, event)
    return state


def apply(state: State, record: Record, event: Event | None) -> None:
    """`evolve`, for a stored event, which may be withheld or may be nonsense."""
    try:
        if event is not None:
            evolve(state, event)
    except LookupError as error:
        raise record.damaged(Damage(f"the event names {error}, which is not in history")) from error


def fold(state: State, records: Iterable[Record]) -> State:
    for record in records:
        apply(state, record, record.event())
    return state
