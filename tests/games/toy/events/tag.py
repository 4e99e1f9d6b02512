"""The events of Tag, a toy game: whoever is It chases another player, and catches them on a high roll."""

from events.base import GameRules, Outcome, Rolling
from events.limits import Name


class Rules(GameRules, frozen=True):
    game = "tag"

    catch_needs: int = 4


class ChaseCalled(Rolling, frozen=True):
    kind = "tag-chase"

    number: int
    chaser: Name
    quarry: Name


class ChaseEnded(Outcome, frozen=True):
    kind = "tag-chase-ended"

    chaser: str
    quarry: str
    caught: bool
