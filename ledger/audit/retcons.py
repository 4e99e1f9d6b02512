"""What each retcon changed, in words that are safe to show to players."""

from collections.abc import Iterator

from msgspec import Struct

from events.base import Secret, Setback
from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import Damage
from events.kinds import stored_names
from events.records import CONFLICT, Record
from events.timelines import Retconned
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.differences import differences
from projections.games import games_in_use
from projections.glossary import Glossary
from projections.log import naming_kinds
from projections.state import State
from projections.summaries import faces_of, summary
from projections.words import counted, sentence

_MOST_LISTED = 20


class RetconReport(Struct, frozen=True):
    """What one retcon changed.

    `changes` are the decisions that differ, and `effects` what that did to standings and ratings.
    """

    timeline: str
    position: int
    issue: int
    replaces: str
    reason: str
    changes: list[str]
    effects: list[str]

    @property
    def whereabouts(self) -> str:
        return f"Nothing is erased: the old history is the timeline {self.replaces}, and canon is {self.timeline}."


def retcon_reports(store: Store, listing: Listing, since_issue: int = 0) -> Iterator[RetconReport]:
    for name, position in list(listing.reigns.items())[1:]:
        if store.timeline_upto(listing, name, position).record(position).header().issue >= since_issue:
            yield retcon_report(store, listing, name)


def retcon_report(store: Store, listing: Listing, canon: str) -> RetconReport:
    new = store.timeline_upto(listing, canon, listing.reigns[canon])
    retcon = new.record(new.end).event()
    if not isinstance(retcon, Retconned) or retcon.replaces.timeline not in listing.timelines:
        raise Damage(f"position {new.end}: expected the retcon that made {new.name} canon")
    old = store.timeline_upto(listing, retcon.replaces.timeline, retcon.replaces.position)
    before, after = old.state(), new.state()
    name, changes = Glossary(before, after), retcon.changes
    shared, troubles = new.shared_with(old), {CONFLICT, *stored_names(Setback)}
    earlier = {record.content() for record in old.records(shared, kinds=troubles)}
    conflicts = [record.position for record in new.records(shared, kinds=troubles) if record.content() not in earlier]
    lines = [
        *(f"Dropped: {public_summary(old, at, before.issue, name)}" for at in changes.dropped[:_MOST_LISTED]),
        *(f"Added: {public_summary(new, at, after.issue, name)}" for at in changes.inserted[:_MOST_LISTED]),
        *(forced_in_words(new.commit_at(at)) for at in changes.forced[:_MOST_LISTED]),
        *(public_summary(new, at, after.issue, name) for at in conflicts[:_MOST_LISTED]),
    ]
    if more := sum(map(len, (changes.dropped, changes.inserted, changes.forced, conflicts))) - len(lines):
        lines.append(f"And {counted(more, 'more change')}; campaign diff {old.name} {new.name} lists them all.")
    effects = differences(before, after) or ["No standing or rating changes."]
    effects += _price(store.timeline(listing, canon), new.end, before, name)
    return RetconReport(new.name, new.end, after.issue, old.name, retcon.reason, lines, effects)


def _price(canon: Timeline, retcon: int, before: State, name: Glossary) -> list[str]:
    """What was paid for a retcon, in words. A payment follows its retcon at once."""
    following = next((each for each in canon.commits(retcon) if each.record.body_type() is not SeedCommitted), None)
    if following and following.is_binding:
        return [sentence(summary(following.decision(), name))]
    return [game.free_retcon for game in games_in_use(before) if game.free_retcon]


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
    for earlier in timeline.records(timeline.end_of_issue(issue - 1), position, naming_kinds()):
        name.learn(earlier.event())
    return f"{summary(record.event(), name)} (issue {issue})"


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
