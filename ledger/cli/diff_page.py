"""A diff, written for a person."""

from collections.abc import Iterator, Sequence

from ledger.audit.comparing import Diff, RosterDiff
from ledger.cli.output import show
from ledger.cli.views import dice_cell
from ledger.publish.document import Block, Bullets, Heading, Table, section
from projections.mystery_men.standings import RosterEntry, Standing
from projections.words import counted, told_apart
from replays.diff import Throw

_MOST_LINES = 10


def show_diff(format: str, diff: Diff, first: str, second: str) -> None:
    rows = [
        *(["standings", each.team, _standing(each.first), _standing(each.second)] for each in diff.standings),
        *(["roster", each.hero, *_heroes(each)] for each in diff.roster),
        *(["rolls", each.address, _throw(each.first), _throw(each.second)] for each in diff.rolls),
        *(["conflicts", each.summary, "", each.timeline] for each in diff.conflicts),
    ]
    show(format, diff, Table(["list", "subject", "first", "second"], rows), _page(diff, first, second))


def _standing(row: Standing | None) -> str:
    if row is None:
        return "not in play"
    return f"#{row.rank}, {row.fame}/{row.fortune}/{row.luck}, {row.champion_index}, {row.average_rank:.2f}"


def _heroes(pair: RosterDiff) -> tuple[str, str]:
    ours, theirs = told_apart(*(row.xp if row else 0 for row in (pair.first, pair.second)))
    return _hero(pair.first, ours), _hero(pair.second, theirs)


def _hero(row: RosterEntry | None, xp: str) -> str:
    if row is None:
        return "not in play"
    extras = [f"neglect {row.neglect}"] if row.neglect else []
    if row.status != "active":
        extras.append(row.status)
    return ", ".join([f"{row.power}/{row.speed}/{row.wits}/{row.focus}", f"{xp} XP", *extras])


def _throw(throw: Throw | None) -> str:
    return f"{dice_cell(throw.dice)} ({throw.source})" if throw else "not rolled"


def _some(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    shown = list(lines[:_MOST_LINES])
    if more > 0:
        shown.append(f"and {more} more; --format json has them all")
    return shown


def _page(diff: Diff, first: str, second: str) -> Iterator[Block]:
    if diff.parting is None:
        yield f"{first} and {second} do not differ."
        return
    yield from section(f"Edits, from {first} to {second}", [Bullets(_some(diff.edits))])
    partings = [
        f"{name}: {said or 'nothing more'}"
        for name, said in ((first, diff.parting.first), (second, diff.parting.second))
    ]
    yield from section(f"They part in issue {diff.parting.issue}", [Bullets(partings)])
    for chapter in diff.issues:
        yield Heading(f"Issue {chapter.issue}")
        for name, lines in ((first, chapter.first), (second, chapter.second)):
            if lines:
                yield f"Only on {name}:"
                yield Bullets(_some(lines))
    standings = [[each.team, _standing(each.first), _standing(each.second)] for each in diff.standings]
    heroes = [[each.hero, *_heroes(each)] for each in diff.roster]
    # At another game's table there may be no teams at all.
    same = "" if diff.games else "The same."
    yield from section(
        "Standings (rank, Fame/Fortune/Luck, Champion Index, average rank)",
        [Table(["Team", first, second], standings) if standings else same],
    )
    yield from section(
        "Ratings (Power/Speed/Wits/Focus)",
        [Table(["Hero", first, second], heroes) if heroes else same],
    )
    for title, lines in diff.games.items():
        yield from section(f"{title}, on {second}", [Bullets(lines)])
    only = [sum(getattr(each, other) is None for each in diff.rolls) for other in ("second", "first")]
    yield from section(
        "Rolls",
        [
            f"{counted(only[0], 'roll')} only on {first}, {only[1]:,} only on {second}, and"
            f" {len(diff.rolls) - sum(only):,} with other dice. All the rest are the same."
        ],
    )
    conflicts = [
        f"On {each.timeline}, issue {each.issue}, position {each.position}: {each.summary}" for each in diff.conflicts
    ]
    yield from section("Conflicts", [Bullets(conflicts) if conflicts else "None."])
