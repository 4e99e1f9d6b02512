"""What each retcon changed, in words that are safe to show to players."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile

from msgspec import Struct

from events.base import Secret, Setback
from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import Damage
from events.kinds import stored_names
from events.records import CONFLICT, Record, from_ticks, readable
from events.timelines import ClockCorrected, Restored, Retconned
from ledger.audit.scenes import scene_by_scene
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.clock import in_words
from projections.differences import differences
from projections.games import games_in_use
from projections.glossary import Glossary
from projections.log import naming_kinds
from projections.state import State
from projections.summaries import faces_of, summary
from projections.words import counted, sentence

MOST_LISTED = 20


class RetconReport(Struct, frozen=True):
    """What one retcon changed.

    `changes` are the decisions that differ, and `effects` what that did to standings and ratings. `results` say who
    won what, where that differs. `warnings` are for the referee.
    """

    timeline: str
    position: int
    issue: int
    replaces: str
    reason: str
    changes: list[str]
    effects: list[str]
    results: list[str] = []
    warnings: list[str] = []


def retcon_reports(store: Store, listing: Listing) -> Iterator[RetconReport]:
    return (retcon_report(store, listing, name) for name in list(listing.reigns)[1:])


def retcon_report(store: Store, listing: Listing, canon: str) -> RetconReport:
    old, new = either_side(store, listing, canon)
    return report_of(old, new, store.timeline(listing, canon).commits(new.end))


def either_side(store: Store, listing: Listing, canon: str) -> tuple[Timeline, Timeline]:
    """The canon that this one replaced, and this one up to its retcon."""
    new = store.timeline_upto(listing, canon, listing.reigns[canon])
    replaced = retcon_ending(new).replaces
    if replaced.timeline not in listing.timelines:
        raise Damage(f"position {new.end}: expected the retcon that made {new.name} canon")
    return store.timeline_upto(listing, replaced.timeline, replaced.position), new


def retcon_ending(new: Timeline) -> Retconned:
    if not isinstance(retcon := new.record(new.end).event(), Retconned):
        raise Damage(f"position {new.end}: expected the retcon that made {new.name} canon")
    return retcon


def report_of(old: Timeline, new: Timeline, following: Iterable[Commit]) -> RetconReport:
    """`new` ends with its retcon, and `following` are the commits after that."""
    retcon, before, after = retcon_ending(new), old.state(), new.state()
    name = Glossary(before, after)
    dropped, added = ("Left behind", "Put back") if isinstance(retcon, Restored) else ("Dropped", "Added")
    changes = retcon.changes
    gone, conflicts = scene_by_scene(old, new, changes.dropped, new_conflicts(old, new))
    edited = retcon.edits.inserted if isinstance(retcon, Restored) else ()
    lines = [
        *(f"{dropped}: {public_summary(old, at, before.issue, name)}" for at in gone[:MOST_LISTED]),
        *(
            f"{'Added' if at in edited else added}: {public_summary(new, at, after.issue, name)}"
            for at in changes.inserted[:MOST_LISTED]
        ),
        *(forced_in_words(new.commit_at(at)) for at in changes.forced[:MOST_LISTED]),
        *(public_summary(new, at, after.issue, name) for at in conflicts[:MOST_LISTED]),
    ]
    if more := sum(map(len, (gone, changes.inserted, changes.forced, conflicts))) - len(lines):
        lines.append(f"And {counted(more, 'more change')}; campaign diff {old.name} {new.name} lists them all.")
    if isinstance(retcon, Restored) and retcon.carried:
        lines.append(f"Carried over: {counted(len(retcon.carried), 'decision')} recorded since.")
    if isinstance(retcon, ClockCorrected):
        wrong = in_words(from_ticks(old.record(old.end).header().happened), before.zone)
        lines.append(f"The events after position {new.shared_with(old)}, dated as late as {wrong}, have earlier times.")
    effects = differences(before, after) or ["No standing or rating changes."]
    effects += _price(following, before, name)
    results = _results(old, new, before, after)
    return RetconReport(new.name, new.end, after.issue, old.name, retcon.reason, lines, effects, results)


def new_conflicts(old: Timeline, new: Timeline) -> list[int]:
    """The positions of what could not be carried out on the new canon, though it could on the old."""
    shared, troubles = new.shared_with(old), _troubles()
    earlier = {record.content() for record in old.records(shared, kinds=troubles)}
    return [record.position for record in new.records(shared, kinds=troubles) if record.content() not in earlier]


@cache
def _troubles() -> frozenset[str]:
    return stored_names(Setback) | {CONFLICT}


def _results(old: Timeline, new: Timeline, before: State, after: State) -> list[str]:
    kinds = stored_names(*(each for game in games_in_use(before, after) for each in game.results))
    shared = new.shared_with(old)

    def told(line: Timeline, state: State) -> Counter[str]:
        name, found = Glossary(line.state(shared), state), Counter[str]()
        for record, event in readable(line.records(shared, kinds=kinds | naming_kinds())):
            name.learn(event)
            if record.kind in kinds:
                found[f"{summary(event, name)} (issue {record.header().issue})"] += 1
        return found

    was, now = told(old, before), told(new, after)
    return [*(f"No longer so: {line}" for line in was - now), *(f"Now: {line}" for line in now - was)]


def _price(following: Iterable[Commit], before: State, name: Glossary) -> list[str]:
    """What was paid for a retcon or given back with it, in words. That follows the retcon at once."""
    commits = (each for each in following if each.record.body_type() is not SeedCommitted)
    paid = [sentence(summary(each.decision(), name)) for each in takewhile(lambda each: each.is_binding, commits)]
    return paid or [game.free_retcon for game in games_in_use(before) if game.free_retcon]


def is_still_secret(record: Record, open_issue: int) -> bool:
    return issubclass(record.body_type(), Secret) and record.header().issue >= open_issue


def public_summary(timeline: Timeline, position: int, open_issue: int, name: Glossary) -> str:
    """A decision in words, unless it is still secret."""
    record = timeline.record(position)
    issue, kind, refused = record.header().issue, record.body_type(), record.refused()
    if is_still_secret(record, open_issue):
        conflict = f"Conflict: {refused.reason}. Not played: " if refused else ""
        public = "".join(
            f', logged as "{summary(each.event(), name)}"' for each in timeline.commit_at(position).outcomes[:1]
        )
        return f"{conflict}A decision of issue {issue} that is still secret ({kind.kind}){public}"
    # A later state has forgotten that issue's missions, and anyone who has left a game since.
    then = Glossary(timeline.state(position - 1))
    then.learn(event := record.event())
    return f"{summary(event, then)} (issue {issue})"


def forced_in_words(commit: Commit) -> str:
    forcing, rolls = commit.stamp.forced, {roll.address: roll for roll in commit.rolls()}
    if not forcing:
        return f"Dice no longer forced in issue {commit.header.issue}"
    return "Forced dice: " + "; ".join(
        [
            *(
                f"{each.address} shows {faces_of(rolls[each.address])}"
                for each in forcing.rolls
                if each.address in rolls
            ),
            *(f"every roll under {each.prefix} is rerolled" for each in forcing.rerolls),
        ]
    )
