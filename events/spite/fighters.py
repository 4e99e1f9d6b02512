"""The fighters, who keep their wounds and their broken shields from one fight to the next."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, Outcome, Setback, Value
from events.limits import PEOPLE_IN_A_GAME, Amount, Name, Note, Positive, Score

DICE_IN_A_WEAPON = 10
# A die of one side would be spite every time.
FEWEST_SIDES, MOST_SIDES = 2, 100

Die = Annotated[int, Meta(ge=FEWEST_SIDES, le=MOST_SIDES)]
# A kind of weapon takes its die from the house rules in force when it is rolled.
WeaponKind = Literal["standard", "small", "ranged"]
Weapon = Annotated[tuple[Die | WeaponKind, ...], Meta(min_length=1, max_length=DICE_IN_A_WEAPON)]
Ids = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=PEOPLE_IN_A_GAME)]


class Sheet(Value, frozen=True):
    """A fighter's sheet. `hp` is the hit points when unhurt. Fighters whose sheets name the same `side` are allies."""

    id: Name
    name: Name
    side: Name
    hp: Positive
    weapon: Weapon = ("standard",)
    armour: Score = 0
    shield: bool = False


class FightersAdded(Decision, frozen=True):
    kind = "spite-fighters-added"
    sheets: Annotated[tuple[Sheet, ...], Meta(min_length=1, max_length=PEOPLE_IN_A_GAME)]

    def introduces(self) -> Mapping[str, str]:
        return {sheet.id: sheet.name for sheet in self.sheets}


class FighterEdited(Decision, frozen=True):
    """The referee edits a fighter's sheet. A field that is None stays as it is."""

    kind = "spite-fighter-edited"
    fighter: Name
    side: Name | None = None
    hp: Positive | None = None
    weapon: Weapon | None = None
    armour: Score | None = None
    shield: bool | None = None
    reason: Note = ""


class FightersRemoved(Decision, frozen=True):
    kind = "spite-fighters-removed"
    fighters: Ids


class FightersHealed(Decision, frozen=True):
    """Fighters are healed by `hp`, or in full if it is None."""

    kind = "spite-fighters-healed"
    fighters: Ids
    hp: Positive | None = None
    reason: Note = ""


class FightersHurt(Decision, frozen=True):
    """Harm that comes from no opposed roll, and that neither armour nor a shield stops."""

    kind = "spite-fighters-hurt"
    fighters: Ids
    hp: Positive
    reason: Note


class FighterAbsent(Setback, frozen=True):
    """A named fighter is not in the game in this history. The others are still healed, hurt or removed."""

    kind = "spite-fighter-absent"
    fighter: Name


class SideFormed(Outcome, frozen=True):
    kind = "spite-side-formed"
    side: Name


class SheetChanged(Outcome, frozen=True):
    kind = "spite-sheet-changed"
    sheet: Sheet


class HitPointsChanged(Outcome, frozen=True):
    kind = "spite-hit-points-changed"
    fighter: Name
    before: Amount
    after: Amount


class FighterFell(Outcome, frozen=True):
    kind = "spite-fighter-fell"
    fighter: Name


class FighterRose(Outcome, frozen=True):
    kind = "spite-fighter-rose"
    fighter: Name
