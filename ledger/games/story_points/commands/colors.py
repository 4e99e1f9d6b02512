"""`campaign.story_points`: colours and Fanboy Support."""

from collections.abc import Mapping

from events.story_points import holders
from events.story_points.holders import Color
from events.story_points.rules import Rules
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id


def _purse(points: Mapping[Color, int]) -> dict[Color, int]:
    return {color: amount for color, amount in points.items() if amount}


class StoryColors(StoryMoves):
    def allocate(self, name: str, points: Mapping[Color, int], *, timeline: str | None = None) -> Move:
        return self._move(
            timeline,
            lambda transaction: holders.PointsAllocated(
                holder_id(transaction, name), _purse(points), issue=transaction.issue
            ),
        )

    def swap(
        self, name: str, given: Mapping[Color, int], taken: Mapping[Color, int], *, timeline: str | None = None
    ) -> Move:
        return self._move(
            timeline,
            lambda transaction: holders.PointsSwapped(
                holder_id(transaction, name),
                _purse(given),
                _purse(taken),
                emergency=transaction.state.rules.of(Rules).colors == "four",
                issue=transaction.issue,
            ),
        )

    def trade(
        self,
        first: str,
        given: Mapping[Color, int],
        second: str,
        taken: Mapping[Color, int],
        *,
        tax: int = 1,
        timeline: str | None = None,
    ) -> Move:
        purses = _purse(given), _purse(taken)
        return self._move(
            timeline,
            lambda transaction: holders.PointsTraded(
                (holder_id(transaction, first), holder_id(transaction, second)), purses, tax, issue=transaction.issue
            ),
        )

    def support(self, name: str, amount: int, *, timeline: str | None = None) -> Move:
        """Buys Fanboy Support."""
        return self._move(
            timeline,
            lambda transaction: holders.SupportBought(holder_id(transaction, name), amount, issue=transaction.issue),
        )

    def convert(self, name: str, amount: int, *, color: Color | None = None, timeline: str | None = None) -> Move:
        """Turns Fanboy Support into story points."""
        return self._move(
            timeline,
            lambda transaction: holders.SupportConverted(
                holder_id(transaction, name), amount, color, issue=transaction.issue
            ),
        )
