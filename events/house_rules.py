"""The house rules of every game, recorded whole. No two games have a key of the same name."""

from typing import Any, TypeVar

import msgspec

from events.base import Value
from events.errors import Damage
from events.games import game_that_defines
from events.mystery_men.rules import Rules as MysteryMenRules

Rules = TypeVar("Rules", bound=Value)


class HouseRules(Value, frozen=True):
    """`games` holds plain tables, so that reading the rules loads no game."""

    mystery_men: MysteryMenRules
    games: dict[str, dict[str, Any]]

    def of(self, shape: type[Rules]) -> Rules:
        """A campaign that is older than the game has no table for it, and gets the defaults of `shape`."""
        game = game_that_defines(shape)
        try:
            return msgspec.convert(self.games.get(game, {}), shape)
        except msgspec.ValidationError as error:
            raise Damage(f"the house rules of {game} cannot be read: {error}") from error
