"""What the commands of every game at the table share."""

from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from events.base import Decision
from ledger.store.points import Point
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.games import Hooks, hooks_of
from projections.glossary import Glossary
from projections.log import LogEntry, entries

Shown = TypeVar("Shown")


class Move(Struct, Generic[Shown], frozen=True):
    """What happened, how the table stands, and whose move is next."""

    events: list[LogEntry]
    table: Shown
    next: str


class Moves(CommandGroup, Generic[Shown]):
    """A game's commands."""

    _game: ClassVar[str]

    @property
    def _hooks(self) -> Hooks:
        return hooks_of(self._game)

    def show(self, *, at: Point | None = None, timeline: str | None = None) -> Shown:
        view: Shown = self._hooks.view(self._workspace.view(at, timeline).state)
        return view

    def _move(self, timeline: str | None, *decisions: Callable[[Transaction], Decision]) -> Move[Shown]:
        """Records all the decisions, or none. Each is made from the state that the one before it left."""

        def act(transaction: Transaction) -> Move[Shown]:
            before = transaction.state.copy()
            commits = [transaction.make(decision(transaction)) for decision in decisions]
            records = (record for commit in commits for record in (commit.record, *commit.outcomes))
            events = entries(records, Glossary(before, transaction.state))
            return Move(events, self._hooks.view(transaction.state), self._hooks.next_move(transaction.state))

        return self._workspace.record(timeline, act)
