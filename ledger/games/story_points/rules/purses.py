"""Taking points from a holder, setting them aside and giving them back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from events.errors import Refusal
from events.story_points.holders import COLORS, Cause, Color, PointsMoved, Stake
from events.story_points.rules import Rules
from ledger.rules.scene import Scene
from projections.state import State
from projections.story_points.state import Economy, Holder
from replays.protocols import Dice


def quarter(number: int) -> int:
    """A quarter of the number, rounded up."""
    return -(-number // 4)


class Table(Scene):
    """A story-point decision being worked out."""

    def __init__(self, state: State, dice: Dice) -> None:
        super().__init__(state, dice)
        self.rules, self.economy = self.state.rules.of(Rules), self.game(Economy)

    @classmethod
    def to_look_at(cls, state: State) -> "Table":
        """A table for asking what the rules allow. They throw no dice."""
        return cls(state, cast(Dice, None))

    def holder(self, id: str) -> Holder:
        if id not in self.economy.holders:
            raise Refusal(f'"{id}" holds no story points', "add a holder with campaign story-points add")
        if (holder := self.economy.holders[id]).retired:
            raise Refusal(f"{holder.name} has retired", "bring them back with campaign story-points add")
        return holder

    def uses_colors(self, holder: Holder) -> bool:
        """Whether the holder's points have colours. Those of the Narrator's characters never do."""
        return self.rules.colors != "none" and holder.sheet.role == "hero"

    def require_colors(self, color: Color | None) -> None:
        if color and self.rules.colors == "none":
            raise Refusal(f"this campaign has no {color} points", "leave out --color, or set the house rule colors")

    def worth(self, pledges: Mapping[str, int]) -> int:
        """What the pledges are worth. An Icon's points count double."""
        return sum(2 * n if self.holder(id).is_icon(self.rules.icon_support) else n for id, n in pledges.items())

    def colors_for(self, holder: Holder, color: Color | None) -> Sequence[Color]:
        """The colours that the holder can pay with where `color` is called for, in the order that they are taken."""
        if color is None or not self.uses_colors(holder):
            return COLORS
        return (color, "white") if self.rules.colors == "five" else (color,)

    def usable(self, holder: Holder, color: Color | None) -> int:
        return sum(holder.points[each] for each in self.colors_for(holder, color))

    def spend(self, id: str, points: int, color: Color | None, cause: Cause = "spend") -> None:
        self.emit(*(PointsMoved(id, each, -n, cause) for each, n in self._taken(id, points, color)))

    def set_aside(self, id: str, points: int, color: Color | None, stake: Stake) -> None:
        self.emit(*(PointsMoved(id, each, -n, "set-aside", n, stake) for each, n in self._taken(id, points, color)))

    def settle(self, id: str, stake: Stake, paid: int = 0) -> None:
        """Spends `paid` of the points that are set aside, and returns the rest to the holder."""
        aside = dict(self.holder(id).aside.get(stake, {}))
        spent = dict(drawn(aside, list(aside), paid))
        self.emit(*(PointsMoved(id, color, 0, "spend", -n, stake) for color, n in spent.items()))
        returned = ((color, n - spent.get(color, 0)) for color, n in aside.items())
        self.emit(*(PointsMoved(id, color, n, "returned", -n, stake) for color, n in returned if n))

    def _taken(self, id: str, points: int, color: Color | None) -> list[tuple[Color, int]]:
        holder = self.holder(id)
        colors = self.colors_for(holder, color)
        if (usable := self.usable(holder, color)) >= points:
            return list(drawn(holder.points, colors, points))
        if colors == COLORS:
            raise Refusal(f"{holder.name} has {usable} story points, and needs {points}", "stake fewer, or share it")
        waiting = self.rules.colors == "four" and not holder.allocated
        raise Refusal(
            f"{holder.name} has {usable} {' or '.join(colors)} story points, and needs {points}",
            f"first use campaign story-points {'allocate' if waiting else 'swap'}",
        )


def drawn(purse: Mapping[Color, int], colors: Sequence[Color], points: int) -> Iterator[tuple[Color, int]]:
    """Takes up to `points` from a purse, a colour at a time, and yields each colour with the amount taken."""
    for color in colors:
        if taken := min(points, purse[color]):
            points -= taken
            yield color, taken
