"""What a What If? amounts to, when players would pay for it: how far back it reaches, and what it undoes."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from events.campaign import IssueResolved, RuleSet, SeedCommitted
from events.commits import Commit
from events.errors import LedgerError
from events.kinds import stored_names
from events.records import readable
from events.story_points.changes import (
    TIERS,
    TO_HISTORY,
    Change,
    ChangeBought,
    ChangeProposed,
    ChangeSettled,
    ChangeType,
    Tier,
)
from events.story_points.panels import ConflictStarted
from events.timelines import Forked, Resumed
from ledger.audit.scenes import openers_of
from ledger.audit.structure import changes_of
from ledger.games.story_points.rules.prices import TERMS
from ledger.store.timeline import Timeline
from projections.story_points.state import Economy

# From the cheapest to the dearest.
REACHES: tuple[ChangeType, ...] = ("what-if-scene", "what-if-issue", "retcon")


def reach_by_age(issue: int, open_issue: int) -> ChangeType:
    return "retcon" if issue < open_issue - 1 else "what-if-scene"


def tier_paid(type: ChangeType, tier: Tier | None) -> Tier:
    return tier or TERMS[type].usual


def dearest(*tiers: Tier) -> Tier:
    return max(tiers, key=TIERS.index)


def tied_to(change: Change, old: Timeline, new: Timeline, open_issue: int) -> Change:
    """The change, tied to the What If? that it would make canon. `old` is canon as it was when that was forked.

    The Narrator may call it a larger change than it is found to be, but not a smaller.
    """
    reach, undone = max(change.type, _reach(old, new, open_issue), key=REACHES.index), undone_by(old, new)
    least = dearest(TERMS[reach].floor, *(tier_paid(each.type, each.tier) for each in undone))
    if least != TERMS[reach].floor:
        if change.tier and dearest(change.tier, least) != change.tier:
            raise LedgerError(
                f"{new.name} undoes a change that was {least.title()}, and so is at least that", "leave out --tier"
            )
        change = replace(change, tier=change.tier or least)
    for each in undone:
        if each.successor and each.successor.id in change.payers:
            raise LedgerError(
                f"{each.successor.name} is not in that history, and could not pay there", "let another hero pay"
            )
    return replace(change, type=reach, timeline=new.name, timeline_hash=new.head().hash)


def _reach(old: Timeline, new: Timeline, open_issue: int) -> ChangeType:
    """It goes by the earliest decision that differs, wherever the timeline was forked."""
    changes = changes_of(old, new)
    edited = [*map(old.commit_at, changes.dropped), *map(new.commit_at, changes.inserted)]
    edited = [commit for commit in edited if commit.record.body_type() is not SeedCommitted]
    forced = list(map(new.commit_at, changes.forced))
    if not (issues := {commit.header.issue for commit in (*edited, *forced)}):
        raise LedgerError(f"{new.name} changes nothing", "make a What If? with an edit")
    if reach_by_age(min(issues), open_issue) == "retcon":
        return "retcon"
    rerolls = (reroll for commit in forced if commit.stamp.forced for reroll in commit.stamp.forced.rerolls)
    is_sweeping = (
        any("/" not in reroll.prefix for reroll in rerolls)
        or any(commit.record.body_type() in (IssueResolved, RuleSet) for commit in edited)
        or any(_empties(old, issue, set(changes.dropped), _is_rewound(old, new)) for issue in issues)
    )
    return "what-if-issue" if is_sweeping else "what-if-scene"


def _is_rewound(old: Timeline, new: Timeline) -> bool:
    """Whether the What If? was stopped, and never resumed."""
    is_stopped = False
    for _, event in readable(new.records(new.shared_with(old), kinds=stored_names(Forked, Resumed))):
        is_stopped = isinstance(event, Forked) and (event.stopped or is_stopped)
    return is_stopped


def _empties(old: Timeline, issue: int, dropped: Collection[int], is_rewound: bool) -> bool:
    """Whether a whole issue is dropped: all of its several scenes, or all that was decided in it."""
    start = old.end_of_issue(issue - 1)
    moves = openers_of(old, start)
    matters = {
        commit.position: commit.record.body_type()
        for commit in old.commits(start, old.end_of_issue(issue))
        if commit.is_play and not (commit.is_binding or commit.stamp.refused or commit.position in moves)
        if commit.record.body_type() not in (SeedCommitted, IssueResolved)
    }
    scenes = [at for at, kind in matters.items() if kind in (ChangeBought, ChangeProposed, ConflictStarted)]
    if len(scenes) > 1 and all(at in dropped for at in scenes):
        return True
    return len(matters) >= (1 if is_rewound else 2) and all(at in dropped for at in matters)


def undone_by(old: Timeline, new: Timeline) -> list[Change]:
    """The changes that were settled on `old` and are not on `new`. It refuses to give back a payment for history."""
    shared, undone = new.shared_with(old), []
    standing = {commit.stamp.id: settled for commit, settled in _settlements(new, shared)}
    for commit, was in _settlements(old, shared):
        now = standing.get(commit.stamp.id)
        is_undone = now is None or now.result != was.result
        is_cheaper = now is None or any(now.paid.get(id, 0) < points for id, points in was.paid.items())
        if not (is_undone or is_cheaper) or (change := _settled_by(old, commit)) is None:
            continue
        if change.type in TO_HISTORY and was.paid and is_cheaper:
            raise LedgerError(
                f'it would give back what was paid for "{change.text:.80}" ({change.type})',
                "what was paid to change history stays paid; make a What If? that keeps it",
            )
        if is_undone:
            undone.append(change)
    return undone


def _settlements(line: Timeline, after: int) -> Iterator[tuple[Commit, ChangeSettled]]:
    for record, event in readable(line.records(after, kinds=stored_names(ChangeSettled))):
        commit = line.commit_at(record.position)
        if isinstance(event, ChangeSettled) and event.result != "vetoed" and not commit.is_binding:
            yield commit, event


def _settled_by(line: Timeline, commit: Commit) -> Change | None:
    if isinstance(decision := commit.decision(), ChangeBought):
        return decision.change
    return proposal.change if (proposal := line.state(commit.position - 1).of(Economy).proposal) else None
