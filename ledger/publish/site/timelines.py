"""The tree of timelines, and how each differs from its neighbour."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from events.records import from_ticks
from events.timelines import ClockCorrected, Forked, Retconned, TimelineListed
from ledger.audit.comparing import Diff, diff_of
from ledger.audit.retcons import RetconReport, retcon_ending
from ledger.publish.site.source import before_issue, is_reopened
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline

# It says nothing to a player, and may name a What If? that is not published.
_REASON_OF_A_WHAT_IF = re.compile(r": What If\? [\w-]+(?= \(issue \d+\)$)")


class Branch(NamedTuple):
    """One timeline, as the site shows it.

    `parent` is its nearest ancestor on the site, and `retcon` the one that made it canon. It has a history of its own
    from the issue `first` to the issue `last`. `first` is None if the site has none of it.
    """

    name: str
    status: str
    parent: str | None
    first: int | None
    last: int
    retcon: RetconReport | None


class Compared(NamedTuple):
    first: str
    second: str
    diff: Diff
    # The last issue that each side had resolved, and when that was how things stood.
    resolved: tuple[int, int]
    day: datetime


class Tree:
    """The timelines that the site shows. `published` says where each side timeline is cut off."""

    def __init__(
        self, copy: Store, listing: Listing, published: Mapping[str, int], retcons: Sequence[RetconReport]
    ) -> None:
        self._copy, self._listing = copy, listing
        self._ends = {**published, **{name: copy.last_position(name) for name in listing.reigns}}
        self._retcons = {each.timeline: each for each in retcons}
        self.successors = {each.replaces: each for each in retcons}
        self._open_issue = self._line(listing.canon).state().issue
        self.is_reopened = is_reopened(copy, listing, self._open_issue)
        self.branches = list(self._branches())
        self._compared = cache(self._compare)
        self.diffs = {branch.name: self._diff(branch) for branch in self.branches}
        # A slip, or a wrong clock, changed nothing that the players had been told.
        self.real_retcons = [each for each in retcons if not self._is_minor(each)]

    def _is_minor(self, report: RetconReport) -> bool:
        retcon = retcon_ending(self._line(report.timeline, report.position))
        return retcon.slip or isinstance(retcon, ClockCorrected)

    def rewritten_by(self, retcon: RetconReport) -> list[int]:
        """The issues that a retcon changed."""
        compared = self.diffs[retcon.timeline]
        if not compared or not compared.diff.parting:
            return []
        return sorted({compared.diff.parting.issue, *(chapter.issue for chapter in compared.diff.issues)})

    def _line(self, name: str, end: int | None = None) -> Timeline:
        return self._copy.timeline_upto(self._listing, name, end or self._ends[name])

    def _offshoot(self, name: str) -> TimelineListed:
        """The timeline, this one or a hidden ancestor of it, that forks directly from one that the site shows."""
        return next(each for each in self._listing.ancestry(name) if not each.parent or each.parent in self._ends)

    def _branches(self) -> Iterator[Branch]:
        """The branches in order: each before its children, and its What Ifs before the canon that followed it."""
        children: dict[str | None, list[str]] = {}
        for name in sorted(filter(self._ends.__contains__, self._listing.timelines), key=self._retcons.__contains__):
            children.setdefault(self._offshoot(name).parent, []).append(name)
        waiting = children[None]
        while waiting:
            yield self._branch(name := waiting.pop())
            waiting += reversed(children.get(name, []))

    def _branch(self, name: str) -> Branch:
        line, parent, listing = self._line(name), self._offshoot(name).parent, self._listing
        shared = line.shared_with(self._line(parent)) if parent else 0
        first = line.record(shared + 1).header().issue if shared < line.end else None
        if name == listing.canon:
            status = "canon"
        elif name in listing.reigns:
            status = "former canon"
        else:
            status = "What If?"
        last = self._open_issue if name == listing.canon else line.record(line.end).header().issue
        return Branch(name, status, parent, first, last, self._retcons.get(name))

    def _diff(self, branch: Branch) -> Compared | None:
        """How a branch differs from the canon that it replaced, or else from its parent.

        The first timeline has neither, so it is compared with its successor.
        """
        if retcon := branch.retcon or self.successors.get(branch.name):
            return self._compared(retcon.timeline)
        if not branch.parent or branch.first is None:
            return None
        line, parent = self._line(branch.name), self._cut(self._line(branch.parent))
        # The parent may have played on since, which is no difference that the What If? made.
        end = max(self._source_end(branch.name), parent.end_of_issue(line.state().issue - 1), line.shared_with(parent))
        return _compared(self._line(parent.name, min(end, parent.end)), line)

    def _compare(self, canon: str) -> Compared:
        retcon = self._retcons[canon]
        old, new = self._line(retcon.replaces), self._line(canon, retcon.position)
        # The export then holds what the open issue's orders came to, but no page need tell it.
        return _compared(self._cut(old), self._cut(new)) if self.is_reopened else _compared(old, new)

    def _cut(self, line: Timeline) -> Timeline:
        return self._line(line.name, before_issue(line, self._open_issue))

    def _source_end(self, name: str) -> int:
        """Where the parent ended when this was forked from it."""
        offshoot = self._offshoot(name)
        if not self._copy.last_position(offshoot.name):
            return 0
        forked = self._line(offshoot.name, offshoot.fork_position + 1).record(offshoot.fork_position + 1).event()
        return forked.source.position if isinstance(forked, Forked) else 0


def _compared(first: Timeline, second: Timeline) -> Compared:
    resolved = (first.state().issue - 1, second.state().issue - 1)
    # A retcon is dated by its own event. A What If? may have been played long after the canon beside it.
    dated = second if isinstance(second.record(second.end).event(), Retconned) else first
    day = from_ticks(dated.record(dated.end).header().happened)
    diff = diff_of(first, second)
    edits = [_REASON_OF_A_WHAT_IF.sub("", edit) for edit in diff.edits]
    return Compared(first.name, second.name, replace(diff, edits=edits), resolved, day)
