"""Two timelines, side by side."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct

from ledger.audit.retcons import forced_in_words, public_summary
from ledger.audit.structure import changes_of
from ledger.store.timeline import Timeline
from projections.evolve import fold
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.mystery_men.standings import RosterEntry, Standing, roster_by_id, standings, standings_by_id
from projections.state import State
from replays.diff import Chapter, Comparison, ConflictFound, Parting, RollDiff, Side

Row = TypeVar("Row", Standing, RosterEntry)


class StandingDiff(Struct, frozen=True):
    team: str
    first: Standing | None
    second: Standing | None


class RosterDiff(Struct, frozen=True):
    team: str
    hero: str
    first: RosterEntry | None
    second: RosterEntry | None


class Drift(Struct, frozen=True):
    """The standings of both histories at the end of an issue, or as far as each goes."""

    issue: int
    first: list[Standing]
    second: list[Standing]


class Diff(Struct, frozen=True, omit_defaults=True):
    """How two timelines differ.

    `edits` turn the first timeline's decisions into the second's. `drift` is empty unless it was asked for. JSON
    leaves out the last five fields if they are empty.
    """

    standings: list[StandingDiff]
    roster: list[RosterDiff]
    rolls: list[RollDiff]
    conflicts: list[ConflictFound]
    edits: list[str] = []
    parting: Parting | None = None
    issues: list[Chapter] = []
    games: dict[str, list[str]] = {}
    drift: list[Drift] = []


def diff_of(first: Timeline, second: Timeline, skip_withheld: bool = False, drift: bool = False) -> Diff:
    """With `skip_withheld`, a decision that is withheld from the first timeline is not missed in the second."""
    first, second = _whole(first), _whole(second)
    shared, ours, theirs = first.shared_with(second), first.state(), second.state()
    common = first.state(shared)
    known = (commit for commit in first.commits(shared) if not (skip_withheld and commit.record.withheld))
    compared = Comparison(
        Side(first.name, known, Glossary(common, theirs, ours)),
        Side(second.name, second.commits(shared), Glossary(common, ours, theirs)),
    )
    changes, name = changes_of(first, second), Glossary(common, ours, theirs)
    dropped = [at for at in changes.dropped if not (skip_withheld and first.record(at).withheld)]
    # The referee may see pending orders, and an export has none to show.
    never_secret = max(ours.issue, theirs.issue) + 1
    return Diff(
        [StandingDiff(row.team, *pair) for row, pair in _differing(standings_by_id(ours), standings_by_id(theirs))],
        [RosterDiff(row.team, row.hero, *pair) for row, pair in _differing(roster_by_id(ours), roster_by_id(theirs))],
        compared.rolls,
        compared.conflicts,
        [
            *(f"Dropped: {public_summary(first, at, never_secret, name)}" for at in dropped),
            *(f"Added: {public_summary(second, at, never_secret, name)}" for at in changes.inserted),
            *(forced_in_words(second.commit_at(at)) for at in changes.forced),
        ],
        compared.parting,
        compared.chapters,
        _table_game_differences(ours, theirs),
        _drift(first, second) if drift else [],
    )


def _drift(first: Timeline, second: Timeline) -> list[Drift]:
    """It starts with the last issue that the two have in common. Before the first issue there are no standings."""
    shared = first.state(first.shared_with(second)).issue
    last = max(line.record(line.end).header().issue for line in (first, second))
    issues = range(shared - 1, last + 1)
    return list(map(Drift, issues, _by_issue(first, issues), _by_issue(second, issues)))


def _by_issue(line: Timeline, issues: range) -> Iterator[list[Standing]]:
    # A draft has no snapshots, so one state is carried through all the issues.
    position = max(1, line.end_of_issue(issues[0]))
    state = line.state(position)
    for issue in issues:
        end = max(position, line.end_of_issue(issue))
        state, position = fold(state, line.records(position, end)), end
        yield standings(state)


def _whole(timeline: Timeline) -> Timeline:
    return timeline if timeline.commit_at(timeline.end).end == timeline.end else timeline.in_whole_commits()


def _table_game_differences(before: State, after: State) -> dict[str, list[str]]:
    """What differs in each table game, by the game's title. Mystery Men has keys of its own in a diff."""
    games = map(hooks_of, sorted({*before.games, *after.games}))
    return {game.title: lines for game in games if (lines := game.differences(before, after))}


def _differing(
    first: Mapping[str, Row], second: Mapping[str, Row]
) -> Iterator[tuple[Row, tuple[Row | None, Row | None]]]:
    for id, row in {**first, **second}.items():
        if first.get(id) != second.get(id):
            yield row, (first.get(id), second.get(id))
