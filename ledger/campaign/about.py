"""`campaign.about` and `campaign.as_of`: what a program needs in order to act on what its user has seen."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from ledger.transactions.staleness import point_of, require_unchanged, timeline_of
from ledger.transactions.workspace import CommandGroup


class About(Struct, frozen=True):
    """A timeline at a glance. `position` is that of its last event, and `point` is for `as_of`."""

    title: str
    zone: str
    timeline: str
    is_canon: bool
    first_issue: int
    issue: int
    position: int
    point: str
    is_export: bool
    has_key: bool


class Overview(CommandGroup):
    def about(self, *, timeline: str | None = None) -> About:
        workspace = self._workspace
        (line, state), is_export = workspace.view(None, timeline), bool(workspace.store.export)
        return About(
            state.title, state.zone, line.name, line.name == workspace.store.listing().canon, state.first_issue,
            state.issue, line.end, point_of(line.head()), is_export, not is_export and workspace.key_path.exists(),
        )  # fmt: skip

    @contextmanager
    def as_of(self, point: str) -> Iterator[None]:
        """Inside it, nothing is recorded if anyone else has added to that timeline since the point."""
        workspace = self._workspace
        require_unchanged(workspace.store, point, [workspace.timeline(timeline_of(point)).head()])
        workspace.expected = point
        try:
            yield
        finally:
            workspace.expected = None


COMMANDS = Overview
