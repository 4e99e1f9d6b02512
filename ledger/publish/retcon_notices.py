"""How a bulletin tells of a change to history: a slip in one line, and a real retcon once, in the players' words."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from events.campaign import IssueResolved, IssueScheduled, SeedCommitted
from events.kinds import stored_names
from events.timelines import ClockCorrected, Restored, Retconned
from ledger.audit.locks import lock_voided, void_locks
from ledger.audit.reigns import Reigns
from ledger.audit.retcons import MOST_LISTED, either_side, new_conflicts, public_summary, retcon_report
from ledger.audit.scenes import scene_by_scene
from ledger.publish.document import Block, Bullets, section
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.summaries import faces_of, purpose_of
from projections.words import counted, listed, sentence

_MOST_REASONS = 3
# What the log says of the timeline on which a rule was set, or which was bought.
_TIMELINE_NAMES = re.compile(r": What If\? [\w-]+(?= \(issue \d+\)$)|, the timeline [\w-]+(?=\))")


class RetconNews:
    """The changes of canon up to the one that began `canon`, each under the issue whose bulletin tells of it."""

    def __init__(self, store: Store, listing: Listing, canon: str) -> None:
        self._store, self._listing, self._reigns = store, listing, Reigns(store, listing)
        self._canons = list(listing.reigns)[1 : listing.reign_number(canon) + 1] if canon in listing.reigns else []
        self._retcon = cache(self._reigns.retcon_of)

    @cached_property
    def _told_in(self) -> dict[str, int]:
        """A retcon is news in the next bulletin to go out.

        That is the one that announces the open issue, if that is still to be done, or else the one that reports it.
        """
        told_in: dict[str, int] = {}
        following: int | None = None
        for name in reversed(self._canons):
            line = self._store.timeline(self._listing, name)
            began, ended = (line.record(at).header().issue for at in (self._listing.reigns[name], line.end))
            if self._is_announced_later(line):
                following = began - 1
            elif ended > began or following is None:
                following = began
            told_in[name] = following
        return dict(reversed(told_in.items()))

    def _is_announced_later(self, canon: Timeline) -> bool:
        """Whether the issue in which a canon began was first announced on it."""
        position = self._listing.reigns[canon.name]
        end = canon.end_of_issue(canon.record(position).header().issue)
        return (
            any(canon.records(position, end, stored_names(IssueScheduled)))
            and canon.state(position).issue_title is None
        )

    def blocks(
        self, issue: int, is_latest: bool, is_known: Callable[[str, int], bool] = lambda *_: False
    ) -> list[Block]:
        """For the bulletin that reports `issue`. The latest one also has the news of the open issue, as that is urgent.

        `is_known` says whether a bulletin that was mailed before an issue was resolved has told of a retcon.
        """
        due = [
            name
            for name, told_in in self._told_in.items()
            if (is_latest and told_in > issue) or (told_in == issue and not is_known(name, issue))
        ]
        retcons = {name: retcon for name in due if (retcon := self._retcon(name))}
        minor = {name: each for name, each in retcons.items() if each.slip or isinstance(each, ClockCorrected)}
        real = (block for name in retcons if name not in minor for block in self._in_full(name, retcons[name]))
        issues = (issue, issue + 1) if is_latest and issue else (issue or self._open_issue(),)
        locks = (lock for each in issues for lock in void_locks(self._reigns, each))
        warnings = [f"Take note: {lock_voided(lock)}." for lock in locks]
        return [*real, *([self._in_a_line(minor)] if minor else []), *warnings]

    def _open_issue(self) -> int:
        return self._store.timeline(self._listing, self._listing.canon).state().issue

    def _in_a_line(self, slips: dict[str, Retconned]) -> str:
        """It gives no figure, since nobody saw them."""
        deeds: dict[str, int] = {}
        for name, retcon in slips.items():
            deed = self._deed(name, retcon)
            deeds[deed] = deeds.get(deed, 0) + 1
        told = listed(
            deed.format("a decision" if times == 1 else counted(times, "decision")) for deed, times in deeds.items()
        )
        reasons = list(
            dict.fromkeys(each.reason for each in slips.values() if not each.reason.startswith("The referee"))
        )
        why = f" ({'; '.join(reasons[:_MOST_REASONS])})" if reasons else ""
        return f"A correction: the referee {told}{why}."

    def _deed(self, name: str, retcon: Retconned) -> str:
        if isinstance(retcon, ClockCorrected):
            return "put right the dates that a wrong clock gave"
        old, new = either_side(self._store, self._listing, name)
        verb, line, positions = "took back", old, retcon.changes.dropped
        if isinstance(retcon, Restored):
            verb, line, positions = "put back", new, retcon.changes.inserted
        turns = (record for record in map(line.record, positions) if record.body_type() is IssueResolved)
        return next((f"{verb} the turn of issue {turn.header().issue}" for turn in turns), f"{verb} {{}}")

    def _in_full(self, name: str, retcon: Retconned) -> list[Block]:
        report = retcon_report(self._store, self._listing, name)
        changes = list(_changes_in_words(*either_side(self._store, self._listing, name), retcon))
        lines = [*_some(changes), *_some(report.results), *report.effects]
        told = [sentence(_TIMELINE_NAMES.sub("", line)) for line in lines]
        return section("Retcon! History has changed", [f"The reason: {sentence(retcon.reason)}", Bullets(told)])


def _some(lines: Sequence[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"And {more} more"] if more > 1 else list(lines)


def _changes_in_words(old: Timeline, new: Timeline, retcon: Retconned) -> Iterator[str]:
    before, after = old.state(), new.state()
    name, changes = Glossary(before, after), retcon.changes
    dropped, conflicts = scene_by_scene(old, new, changes.dropped, new_conflicts(old, new))
    for line, open_issue, positions, lead in (
        (old, before.issue, dropped, "This never happened"),
        (new, after.issue, changes.inserted, "This did happen"),
    ):
        for at in (at for at in positions if line.record(at).body_type() is not SeedCommitted):
            yield f"{lead}: {public_summary(line, at, open_issue, name)}"
    for commit in map(new.commit_at, changes.forced):
        issue, forcing, rolls = commit.header.issue, commit.stamp.forced, commit.rolls()
        for event in (record.event() for record in commit.outcomes):
            name.learn(event)
        chosen = {each.address for each in forcing.rolls} if forcing else set()
        for roll in (roll for roll in rolls if roll.address in chosen):
            yield f"In issue {issue}, the roll of {name(roll.by)} {purpose_of(roll)} is changed to {faces_of(roll)}"
        if rerolled := sum(roll.source == "forced" and roll.address not in chosen for roll in rolls):
            yield f"In issue {issue}, the dice are thrown again for {counted(rerolled, 'roll')}"
        if not forcing:
            yield f"In issue {issue}, the dice are as they first fell"
    yield from (public_summary(new, at, after.issue, name) for at in conflicts)
