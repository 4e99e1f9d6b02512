"""Saves, powers and Vitality. A decision's `number` counts the character's moves of its kind in the issue."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from events.base import Decision, Outcome, Rolling
from events.in_force.sheets import Characteristic
from events.limits import PEOPLE_IN_A_GAME, Name, Note, Positive

Difficulty = Literal["standard", "challenging", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Effort = Literal["normal", "push", "full"]
Situation = Literal["calm", "pressure", "combat"]
StuntResult = Literal["failed", "first", "again", "permanent"]


class SaveCalled(Rolling, frozen=True):
    kind = "in-force-save-called"
    character: Name
    number: Positive
    characteristic: Characteristic
    difficulty: Difficulty
    area: Name | None = None
    purpose: Note = ""


class SaveRolled(Outcome, frozen=True):
    """The result of a save. `needs` includes the `bonus` of the Knowledge Area that is named."""

    kind = "in-force-save-rolled"
    character: str
    characteristic: Characteristic
    difficulty: Difficulty
    needs: int
    face: int
    passed: bool
    area: str = ""
    bonus: int = 0
    purpose: str = ""


class PowerCalled(Rolling, frozen=True):
    kind = "in-force-power-called"
    character: Name
    number: Positive
    power: Name
    effort: Effort
    situation: Situation


class PowerUsed(Outcome, frozen=True):
    """A character has used a power, or tried to. `automatic` means that no save was needed."""

    kind = "in-force-power-used"
    character: str
    name: str
    effort: Effort
    situation: Situation
    automatic: bool
    worked: bool


class StuntCalled(Rolling, frozen=True):
    """A character tries a stunt. `name` is used if the stunt is new to the power."""

    kind = "in-force-stunt-called"
    character: Name
    number: Positive
    power: Name
    stunt: Name
    name: Name


class StuntTried(Outcome, frozen=True):
    kind = "in-force-stunt-tried"
    character: str
    power: str
    power_name: str
    stunt: str
    name: str
    result: StuntResult


class Rested(Decision, frozen=True):
    """Characters rest. With no `characters` everyone rests, and with no `vitality` they regain all that they lack."""

    kind = "in-force-rested"
    characters: Annotated[tuple[Name, ...], Meta(max_length=PEOPLE_IN_A_GAME)] = ()
    vitality: Positive | None = None


class Drained(Decision, frozen=True):
    kind = "in-force-drained"
    character: Name
    vitality: Positive
    reason: Note


class VitalityChanged(Outcome, frozen=True):
    """A character's Vitality changes. `note` is the power's name, or the reason for a drain."""

    kind = "in-force-vitality-changed"
    character: str
    change: int
    left: int
    cause: Literal["power", "rest", "drain", "correction"]
    note: str = ""
