"""The present facts of In Force."""

from typing import ClassVar

from msgspec import Struct

from events.in_force.sheets import Sheet, Training


class Character(Struct):
    """A character as play has left them.

    `revision` counts the changes that play has made to the sheet, so that an out-of-date sheet file can be detected.
    """

    id: str
    sheet: Sheet
    level: int = 1
    vitality: int = 0
    revision: int = 0
    retired: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name

    def left(self, training: Training) -> int:
        return max(0, self.sheet.training.get(training, 0))


class Cast(Struct):
    game_name: ClassVar[str] = "in_force"

    characters: dict[str, Character] = {}

    def in_play(self) -> dict[str, Character]:
        return {id: each for id, each in self.characters.items() if not each.retired}
