"""The house rules of every game, recorded whole. No two games have a key of the same name."""

from typing import Any, TypeVar

import msgspec

from events.base import GameRules, Value
from events.errors import Damage
from events.mystery_men.rules import Rules as MysteryMenRules

Rules = TypeVar("Rules", bound=GameRules)


class HouseRules(Value, frozen=True):
    """Every game's rules. Those of the table games are plain data, so that reading them loads no game.

    Format 1 gives Mystery Men a field of its own.
    """

    mystery_men: MysteryMenRules
    games: dict[str, dict[str, Any]]

    def of(self, shape: type[Rules]) -> Rules:
        """One game's rules. A campaign that is older than the game gets the defaults of `shape`."""
        if isinstance(self.mystery_men, shape):
            return self.mystery_men
        try:
            return msgspec.convert(self.games.get(shape.game, {}), shape)
        except msgspec.ValidationError as error:
            raise Damage(f"the house rules of {shape.game} cannot be read: {error}") from error

    def with_game(self, rules: GameRules, changed: dict[str, Any]) -> "HouseRules":
        """A copy with one game's rules replaced.

        `changed` has the keys that differ, as plain data. For a table game only those keys are written, so that the
        result stays the same when a later release adds a rule.
        """
        if isinstance(rules, MysteryMenRules):
            return HouseRules(rules, self.games)
        return HouseRules(self.mystery_men, self.games | {rules.game: self.games.get(rules.game, {}) | changed})

    @classmethod
    def from_tables(cls, tables: dict[str, dict[str, Any]]) -> "HouseRules":
        """Builds the house rules from each game's plain data, keyed by the game's name."""
        others = {game: table for game, table in tables.items() if game != MysteryMenRules.game}
        return cls(msgspec.convert(tables[MysteryMenRules.game], MysteryMenRules), others)
