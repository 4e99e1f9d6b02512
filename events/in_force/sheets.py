"""A character's sheet, and how it is filed and corrected."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Value
from events.limits import Amount, Change, Name, Note, Score

HIGHEST_BONUS = 5
# The limit on a sheet's Knowledge Areas, its powers, one power's stunts, and its inventions.
MOST_IN_A_LIST = 100

Characteristic = Literal["strength", "endurance", "agility", "intelligence", "charisma"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
Grade = Literal["A", "B"]
AreaKind = Literal["career", "hobby", "interest"]
Expertise = Literal["scientific", "technical", "magical"]
# What each level offers once: a raise to 12; a +1 or an Interest; a stunt or an invention; a change of Size.
Training = Literal["basic", "improvement", "mastery", "size"]
TRAININGS: tuple[Training, ...] = get_args(Training)
_FEW = Meta(max_length=MOST_IN_A_LIST)


class Scores(Value, frozen=True):
    strength: Score
    endurance: Score
    agility: Score
    intelligence: Score
    charisma: Score

    def of(self, characteristic: Characteristic) -> int:
        score: int = getattr(self, characteristic)
        return score


class Area(Value, frozen=True):
    """A Knowledge Area. Its bonus is that of its kind in the house rules, plus `raised`."""

    name: Name
    type: AreaKind
    raised: Annotated[int, Meta(ge=-HIGHEST_BONUS, le=HIGHEST_BONUS)] = 0
    expertise: Expertise | None = None


class Stunt(Value, frozen=True):
    """A stunt that has been pulled off at least once."""

    name: Name
    permanent: bool = False


class Power(Value, frozen=True):
    """A character's power. `vitality` is the cost of its normal use."""

    name: Name
    characteristic: Characteristic
    vitality: Amount
    stunts: Annotated[dict[Name, Stunt], _FEW]


class Sheet(Value, frozen=True):
    """A character's sheet.

    Knowledge Areas, powers and inventions are keyed by id. `vitality` is the character's full Vitality. `training` is
    what is still to take; a count below 0 is training that the character owes.
    """

    name: Name
    scores: Scores
    size: limits.Power
    vitality: Amount
    pages: Amount
    weaknesses: tuple[Characteristic, ...]
    heightened: dict[Characteristic, Grade]
    knowledge: Annotated[dict[Name, Area], _FEW]
    powers: Annotated[dict[Name, Power], _FEW]
    inventions: Annotated[dict[Name, Name], _FEW]
    training: dict[Training, Change]
    player: Name | None = None


class CharacterAdded(Decision, frozen=True):
    kind = "in-force-character-added"
    character: Name
    sheet: Sheet

    def introduces(self) -> Mapping[str, str]:
        return {self.character: self.sheet.name}


class CharacterJoined(Outcome, frozen=True):
    kind = "in-force-character-joined"
    character: str
    level: int
    pages: int
    vitality: int


class SheetCorrected(Decision, frozen=True):
    """The referee corrects a sheet.

    Only what differs between `before` and `after` is changed, so a replay keeps the rest as its own history made it.
    """

    kind = "in-force-sheet-corrected"
    character: Name
    before: Sheet
    after: Sheet
    reason: Note


class SheetFiled(Outcome, frozen=True):
    kind = "in-force-sheet-filed"
    character: str
    sheet: Sheet

    def introduces(self) -> Mapping[str, str]:
        return {self.character: self.sheet.name}


class CharacterRetired(Decision, frozen=True):
    kind = "in-force-character-retired"
    character: Name


class CharacterReturned(Decision, frozen=True):
    kind = "in-force-character-returned"
    character: Name


class InventionGiven(Decision, frozen=True):
    kind = "in-force-invention-given"
    character: Name
    invention: Name
    to: Name


class InventionPassed(Outcome, frozen=True):
    kind = "in-force-invention-passed"
    character: str
    invention: str
    name: str
    to: str
