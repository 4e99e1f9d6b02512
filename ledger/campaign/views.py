"""The views that list history. None of these runs the rules, and none needs the key."""

from collections import deque
from collections.abc import Collection, Iterator

from events.base import Event
from events.campaign import IssueResolved
from events.commits import ROLLS
from events.dice import Rolled
from events.errors import LedgerError
from events.games import GAMES
from events.kinds import all_kinds, kinds_of, stored_names
from events.records import Record
from ledger.store.points import Point
from ledger.transactions.inputs import person_id
from ledger.transactions.workspace import CommandGroup, View
from projections.cast import cast_of, team_of_each
from projections.games import games_in_use, hooks_of
from projections.glossary import Glossary
from projections.log import LogEntry, Roll, entry_of, naming_kinds, roll_of, selected
from projections.movements import Movement
from projections.names import find, matches
from projections.state import State


class Views(CommandGroup):
    def explain(
        self, name: str, balance: str, *, at: Point | None = None, timeline: str | None = None
    ) -> list[Movement]:
        """Where each point of a balance came from.

        `balance` is a team's fame, fortune or luck, a hero's xp, or one of another game's.
        """
        line, state = self._workspace.view(at, timeline)
        games = {balance: game for game in GAMES for balance in hooks_of(game).balances}
        balance = find(balance, {each: [each] for each in games}, "balance")
        game, hooks = games[balance], hooks_of(games[balance])
        traced = hooks.balances[balance]
        if traced.holders:
            holder = find(name, traced.holders(state), traced.holder_word)
        else:
            holder = person_id(state, game, name, f"player in {hooks.title}")
        records = line.records(kinds=traced.kinds or {*kinds_of(game), *stored_names(IssueResolved)})
        return list(traced.explain(records, holder, Glossary(state)))

    def log(
        self,
        *,
        issue: int | None = None,
        kind: str | None = None,
        about: str | None = None,
        limit: int | None = None,
        at: Point | None = None,
        timeline: str | None = None,
    ) -> list[LogEntry]:
        """The events, oldest first. `limit` keeps only the most recent."""
        return list(self.iter_log(issue=issue, kind=kind, about=about, limit=limit, at=at, timeline=timeline))

    def iter_log(
        self,
        *,
        issue: int | None = None,
        kind: str | None = None,
        about: str | None = None,
        limit: int | None = None,
        at: Point | None = None,
        timeline: str | None = None,
    ) -> Iterator[LogEntry]:
        """Like `log`, but one entry at a time, for a history too long to hold in memory."""
        if limit is not None and limit < 0:
            raise LedgerError(f"the limit {limit} is below 0", "give how many events to show")
        view = self._workspace.view(at, timeline)
        limit = None if limit is None else min(limit, view.timeline.end)
        # With no filter, only the last issues need be read.
        start = view.timeline.end - limit if limit is not None and not (issue or kind or about) else 0
        name, found = _select(view, issue, None if kind is None else _kinds(kind), about, start)
        entries = (entry_of(record, event, name) for record, event in found)
        return entries if limit is None else iter(deque(entries, limit))

    def rolls(
        self,
        *,
        issue: int | None = None,
        about: str | None = None,
        at: Point | None = None,
        timeline: str | None = None,
    ) -> list[Roll]:
        return list(self.iter_rolls(issue=issue, about=about, at=at, timeline=timeline))

    def iter_rolls(
        self,
        *,
        issue: int | None = None,
        about: str | None = None,
        at: Point | None = None,
        timeline: str | None = None,
    ) -> Iterator[Roll]:
        """Like `rolls`, but one at a time."""
        name, found = _select(self._workspace.view(at, timeline), issue, ROLLS, about)
        return (roll_of(record, event, name) for record, event in found if isinstance(event, Rolled))


def _select(
    view: View, issue: int | None, kinds: Collection[str] | None, about: str | None, start: int = 0
) -> tuple[Glossary, Iterator[tuple[Record, Event | None]]]:
    """The events that fit the filters, and a glossary of the names in them.

    It reads from the start of an issue, since the issue's headlines name what follows.
    """
    line, state = view
    if issue is not None and not state.first_issue <= issue <= state.issue:
        raise LedgerError(f"issue {issue} is outside history", f"issues run from {state.first_issue} to {state.issue}")
    if issue is not None:
        first = issue
    elif start:
        first = line.record(start).header().issue
    else:
        first = state.first_issue
    after, upto = line.end_of_issue(first - 1), None if issue is None else line.end_of_issue(issue)
    name = Glossary(line.state(max(after, 1)), state)
    records = line.records(after, upto, None if kinds is None else {*kinds, *naming_kinds()})
    return name, selected(records, name, kinds, None if about is None else _subjects(state, about))


def _kinds(kind: str) -> set[str]:
    """The stored names of the kinds of event that `kind` means.

    One whole word will do, so "ruling" takes in every kind of ruling.
    """
    known = {each.kind: [each.kind] for each in all_kinds().values()}
    found = matches(kind, known) or [find(kind, known, "kind of event")]
    return {name for name, each in all_kinds().items() if each.kind in found}


def _subjects(state: State, about: str) -> set[str]:
    """The ids that `about` means. A team stands for its heroes too."""
    landmarks = {id: names for game in games_in_use(state) for id, names in game.landmarks(state).items()}
    id = find(about, {**landmarks, **cast_of(state)}, "team, hero or district")
    return {id, *(hero for hero, team in team_of_each(state).items() if team == id)}


COMMANDS = Views
