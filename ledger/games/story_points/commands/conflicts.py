"""`campaign.story_points`: starting a panel conflict, and the Narrator's part in it."""

from collections.abc import Collection, Mapping
from typing import Literal

from events.errors import LedgerError
from events.story_points import panels
from events.story_points.holders import Color
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id, shares_of
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction
from projections.names import find
from projections.story_points.state import Economy


def _conflict(transaction: Transaction) -> int:
    return conflict.number if (conflict := transaction.state.of(Economy).conflict) else 0


def leans_on_the_pool(economy: Economy, side: Collection[str]) -> bool:
    """Whether a side has the Narrator's pool with a villain, and no goons for it to pay for."""
    roles = {economy.holders[id].sheet.role for id in side}
    return {"narrator", "villain"} <= roles and "goons" not in roles


def require_own_points(economy: Economy, side: Collection[str]) -> None:
    if leans_on_the_pool(economy, side):
        raise LedgerError(
            "a villain commits its own points, and the Narrator's pool is for normals and goons",
            "leave the Narrator out, or put a goon squad on that side",
        )


class StoryConflicts(StoryMoves):
    def conflict(
        self,
        title: str,
        side: Mapping[str, int | None],
        against: Mapping[str, int | None],
        *,
        specialty: Literal["gestalt", "theme"] = "gestalt",
        opposed: bool = False,
        color: Color | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Starts a panel conflict. Each side maps its members to the points that they commit, with its leader first.

        A member with None says how many with `commit`, unless that member has no points.
        """
        title = words_of(title, "title")

        def start(transaction: Transaction) -> panels.ConflictStarted:
            economy = transaction.state.of(Economy)
            named = shares_of(transaction, side), shares_of(transaction, against)
            for each in named:
                require_own_points(economy, each)
            awaited = tuple(id for each in named for id in each if each[id] is None and economy.holders[id].held)
            ours, theirs = ({id: points or 0 for id, points in each.items()} for each in named)
            return panels.ConflictStarted(
                economy.conflicts + 1, title, (ours, theirs), specialty, opposed, color, awaited,
                issue=transaction.issue,
            )  # fmt: skip

        return self._move(timeline, start)

    def commit(self, name: str, points: int, *, timeline: str | None = None) -> Move:
        """Commits the points of someone whom the conflict named without a number."""
        return self._move(
            timeline,
            lambda transaction: panels.PointsCommitted(
                _conflict(transaction), holder_id(transaction, name), points, issue=transaction.issue
            ),
        )

    def modify(
        self,
        name: str,
        *,
        halve: bool = False,
        specialty: int = 0,
        bonus: int = 0,
        this_panel: int = 0,
        reason: str,
        timeline: str | None = None,
    ) -> Move:
        """Applies the Narrator's modifier to a holder's side, for a taunt, teamwork or a vulnerability."""
        if not any(terms := (halve, specialty, bonus, this_panel)):
            raise LedgerError("the modifier changes nothing", "give --specialty, --halve, --bonus or --this-panel")
        why = words_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: panels.SideModified(
                _conflict(transaction), holder_id(transaction, name), why, *terms, issue=transaction.issue
            ),
        )

    def gimmick(self, name: str, member: str, *, timeline: str | None = None) -> Move:
        """Says that the conflict involves a member of a hero's Supporting Cast."""

        def use(transaction: Transaction) -> panels.GimmickUsed:
            id = holder_id(transaction, name)
            cast = {each: [each] for each in transaction.state.of(Economy).holders[id].sheet.cast}
            who = find(member, cast, "member of that hero's Supporting Cast")
            return panels.GimmickUsed(_conflict(transaction), id, who, issue=transaction.issue)

        return self._move(timeline, use)

    def end(self, *, reason: str, timeline: str | None = None) -> Move:
        """Ends the conflict early, as it stands."""
        why = words_of(reason, "reason")
        return self._move(
            timeline, lambda transaction: panels.ConflictCalledOff(_conflict(transaction), why, issue=transaction.issue)
        )
