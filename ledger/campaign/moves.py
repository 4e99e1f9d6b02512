"""What the commands of every game at the table share."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from events.base import Decision
from ledger.store.points import Point
from ledger.transactions.transaction import Play
from ledger.transactions.workspace import Group
from projections.games import Hooks, hooks_of
from projections.glossary import Glossary
from projections.log import LogEntry, entries

View = TypeVar("View")


class Move(Struct, Generic[View], frozen=True):
    """What happened, how the table stands, and whose move is next."""

    events: list[LogEntry]
    table: View
    next: str


class Moves(Group, Generic[View]):
    """A game's commands. The class is named after the game, in a module of the game's name."""

    @property
    def _hooks(self) -> Hooks:
        return hooks_of(type(self).__module__.split(".")[2])

    def show(self, *, at: Point | None = None, timeline: str | None = None) -> View:
        view: View = self._hooks.view(self._desk.look(at, timeline).state)
        return view

    def _move(self, timeline: str | None, *decisions: Callable[[Play], Decision]) -> Move[View]:
        """Records them all, or none. Each is made from the state that the one before it left."""

        def act(play: Play) -> Move[View]:
            before = play.state.copy()
            commits = [play.make(decision(play)) for decision in decisions]
            records = (record for commit in commits for record in (commit.record, *commit.outcomes))
            events = entries(records, Glossary(before, play.state))
            return Move(events, self._hooks.view(play.state), self._hooks.next_move(play.state))

        return self._desk.record(timeline, act)
