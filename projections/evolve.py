"""Applying facts. `evolve` knows no rule and no die, so no change of rules can alter a recorded past."""

from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256

from events.base import Event
from events.campaign import (
    IssueLocked,
    IssueOpened,
    IssueResolved,
    IssueScheduled,
    KeyChanged,
    RulesChanged,
    SeedCommitted,
)
from events.codec import event_type
from events.dice import TableRollCalled
from events.disputes import DisputeOpened, DisputeSettled
from events.errors import Damage
from events.games import GAMES, TABLE_GAMES
from events.kinds import LOADED_KINDS, game_of
from events.random_tables import EntryDrawn, TableAdded, TableConsulted
from events.records import Record
from events.timelines import ClockCorrected, Restored, Retconned
from projections.handlers import Handlers
from projections.state import State

facts: Handlers[None] = Handlers()


@facts.on(IssueResolved)
def _issue_resolved(state: State, event: IssueResolved) -> None:
    revealed = {sha256(seed).digest() for seed in event.seeds}
    state.unrevealed = [commitment for commitment in state.unrevealed if commitment.digest not in revealed]


@facts.on(IssueOpened)
def _issue_opened(state: State, event: IssueOpened) -> None:
    state.issue, state.due, state.commitment = event.issue, event.due, event.commitment
    state.unrevealed.append(event.commitment)
    state.issue_title = state.lock = None
    state.numbered, state.drawn, state.later_seeds = {}, {}, 0
    for game in state.games_in_play():
        if handler := _facts_of(game).get(IssueOpened):
            handler(state, event)


@facts.on(SeedCommitted)
def _seed_committed(state: State, event: SeedCommitted) -> None:
    state.commitment, state.lock = event.commitment, None
    state.later_seeds += 1
    if event.commitment not in state.unrevealed:
        state.unrevealed.append(event.commitment)


@facts.on(KeyChanged)
def _key_changed(state: State, event: KeyChanged) -> None:
    state.public_key, state.chosen_secret = event.public_key, False
    state.unrevealed = [commitment for commitment in state.unrevealed if commitment.digest not in event.lost]


@facts.on(Retconned, Restored, ClockCorrected)
def _retconned(state: State, event: Retconned) -> None:
    state.public_key, state.unrevealed = event.public_key, list(event.unrevealed)
    state.lock = None


@facts.on(IssueLocked)
def _issue_locked(state: State, event: IssueLocked) -> None:
    state.lock = event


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
    state.count(f"table/{event.by}", event.number)


@facts.on(TableAdded)
def _table_added(state: State, event: TableAdded) -> None:
    state.tables[event.table.id] = event.table
    state.drawn.pop(event.table.id, None)


@facts.on(TableConsulted)
def _table_consulted(state: State, event: TableConsulted) -> None:
    state.count(f"draw/{event.by}/{event.table}", event.number)


@facts.on(EntryDrawn)
def _entry_drawn(state: State, event: EntryDrawn) -> None:
    if event.number not in (drawn := state.drawn.setdefault(event.table, [])):
        drawn.append(event.number)


def _facts_of(game: str) -> Handlers[None]:
    """A game's handlers. They are given the game's own events, and the opening of each issue."""
    own: Handlers[None] = GAMES[game].load_projection("evolve").facts
    return own


@cache
def handlers_of(event_type: type[Event]) -> tuple[Callable[..., object], ...]:
    """The functions that apply an event of this type. If there are none, a rebuild need not decode the event."""
    game = game_of(event_type.kind)
    handler = (_facts_of(game) if game else facts).get(event_type)
    if handler is None:
        return ()
    if game in TABLE_GAMES:
        # Its first fact brings a table game into play.
        return (lambda state, _event: state.games.setdefault(game, {}), handler)
    return (handler,)


# Kinds that are known to change nothing, so that a rebuild need not even fetch them.
IDLE_KINDS = frozenset(name for name, each in LOADED_KINDS.items() if not handlers_of(each))


def evolve(state: State, event: Event) -> State:
    """Applies one event, in place."""
    for handler in handlers_of(type(event)):
        handler(state, event)
    return state


def apply(state: State, record: Record, event: Event | None) -> None:
    """Applies a stored event. A withheld one is skipped, and one that names something unknown raises `Damage`."""
    try:
        if event is not None:
            evolve(state, event)
    except LookupError as error:
        raise record.damaged(Damage(f"the event names {error}, which is not in history")) from error


def fold(state: State, records: Iterable[Record]) -> State:
    for record in records:
        if handlers_of(event_type(record.kind)):
            apply(state, record, record.event())
    return state
