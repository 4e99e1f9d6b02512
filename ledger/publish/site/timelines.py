"""The tree of timelines, and how each differs from its neighbour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from events.timelines import Forked
from ledger.audit.retcons import RetconReport
from ledger.campaign.comparing import Diff, diff_of
from ledger.publish.site.source import before_issue
from ledger.store.listing import Listing
from ledger.store.store import Store


class Branch(NamedTuple):
    """`parent` is its nearest ancestor on the site. `retcon` is the one that made it canon."""

    name: str
    status: str
    parent: str | None
    issue: int | None
    retcon: RetconReport | None
    depth: int


class Tree:
    def __init__(self, copy: Store, listing: Listing, published: Sequence[str], retcons: Sequence[RetconReport]) -> None:
        self._copy, self._listing, self._shown = copy, listing, {*listing.reigns, *published}
        self._retcons = {each.timeline: each for each in retcons}
        self._children: dict[str | None, list[str]] = {}
        for name in (each for each in listing.timelines if each in self._shown):
            self._children.setdefault(listing.timelines[self._offshoot(name)].parent, []).append(name)
        self.branches = list(self._branches())

    def _offshoot(self, name: str) -> str:
        """Itself, or else the ancestor that is not shown by which it leaves one that is."""
        return next(each.name for each in self._listing.ancestry(name) if each.parent in {None} or each.parent in self._shown)

    def _branches(self) -> Iterator[Branch]:
        """Each before its children. A new canon stays level with the old, or a run of undos would leave the page."""
        waiting: list[tuple[str, str | None, int]] = [(name, None, 0) for name in self._children[None]]
        reigns = self._listing.reigns
        while waiting:
            name, parent, depth = waiting.pop()
            status = "canon" if name == self._listing.canon else "former canon" if name in reigns else "What If?"
            yield Branch(name, status, parent, self._first_issue(name) if parent else None, self._retcons.get(name), depth)
            children = sorted(self._children.get(name, []), key=lambda child: child in reigns)
            waiting += [(child, name, depth + (child not in reigns)) for child in reversed(children)]

    def _first_issue(self, name: str) -> int | None:
        """Where it forks. None if that is in the open issue, so that the site has none of it."""
        if not self._copy.last_position(name):
            return None
        forks = [each for each in self._listing.ancestry(name)]
        own = forks[: 1 + [each.name for each in forks].index(self._offshoot(name))]
        position = 1 + min(each.fork_position for each in own)
        return self._copy.timeline(self._listing, name).record(position).header().issue

    def diff(self, branch: Branch, open_issue: int) -> tuple[str, Diff] | None:
        """The timeline that it is compared with, and the diff from that one to it."""
        copy, listing = self._copy, self._listing
        if branch.retcon:
            old = copy.timeline(listing, branch.retcon.replaces)
            return old.name, diff_of(old, copy.timeline_upto(listing, branch.name, branch.retcon.position))
        if not branch.parent or not branch.issue:
            return None
        line, parent = copy.timeline(listing, branch.name), copy.timeline(listing, branch.parent)
        # The parent may have played on since, which is no difference that the What If? made.
        end = max(self._source_end(branch.name), parent.end_of_issue(line.state().issue - 1), line.shared_with(parent))
        end = min(end, before_issue(parent, open_issue))
        return parent.name, diff_of(copy.timeline_upto(listing, parent.name, end), line)

    def _source_end(self, name: str) -> int:
        """Where the parent ended when this was forked from it."""
        offshoot = self._listing.timelines[self._offshoot(name)]
        if not self._copy.last_position(offshoot.name):
            return 0
        forked = self._copy.timeline(self._listing, offshoot.name).record(offshoot.fork_position + 1).event()
        return forked.source.position if isinstance(forked, Forked) else 0
