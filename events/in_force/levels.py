"""Pages, levels and training."""

from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, Outcome, Setback
from events.in_force.sheets import Area, Characteristic, Expertise, Training
from events.limits import PEOPLE_IN_A_GAME, Name, Note, Positive


class SceneCredited(Decision, frozen=True):
    kind = "in-force-scene-credited"
    characters: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=PEOPLE_IN_A_GAME)]
    pages: Positive
    scene: Note = ""


class PagesGained(Outcome, frozen=True):
    kind = "in-force-pages-gained"
    character: str
    pages: int
    total: int
    scene: str = ""


class CharacterAbsent(Setback, frozen=True):
    """A named character is not in play in this history. The others still get their pages, or their rest."""

    kind = "in-force-character-absent"
    character: str


class LevelChanged(Outcome, frozen=True):
    """A character's level changes.

    `training` is added to each kind of training still to take. Only a correction makes it negative.
    """

    kind = "in-force-level-changed"
    character: str
    level: int
    training: int


class BasicTrained(Decision, frozen=True):
    kind = "in-force-basic-trained"
    character: Name
    characteristic: Characteristic


class CharacteristicTrained(Decision, frozen=True):
    kind = "in-force-characteristic-trained"
    character: Name
    characteristic: Characteristic


class InterestTrained(Decision, frozen=True):
    kind = "in-force-interest-trained"
    character: Name
    area: Name
    name: Name
    expertise: Expertise | None = None


class KnowledgeTrained(Decision, frozen=True):
    kind = "in-force-knowledge-trained"
    character: Name
    area: Name


class StuntTrained(Decision, frozen=True):
    kind = "in-force-stunt-trained"
    character: Name
    power: Name
    stunt: Name


class InventionTrained(Decision, frozen=True):
    kind = "in-force-invention-trained"
    character: Name
    invention: Name
    name: Name


class SizeTrained(Decision, frozen=True):
    kind = "in-force-size-trained"
    character: Name
    change: Literal[-1, 1]


class TrainingSpent(Outcome, frozen=True):
    kind = "in-force-training-spent"
    character: str
    training: Training


class CharacteristicRaised(Outcome, frozen=True):
    kind = "in-force-characteristic-raised"
    character: str
    characteristic: Characteristic
    before: int
    after: int


class KnowledgeGained(Outcome, frozen=True):
    """A new Knowledge Area, or a better one."""

    kind = "in-force-knowledge-gained"
    character: str
    area: str
    after: Area
    bonus: int
    new: bool


class StuntMastered(Outcome, frozen=True):
    kind = "in-force-stunt-mastered"
    character: str
    power: str
    stunt: str
    name: str


class InventionMade(Outcome, frozen=True):
    kind = "in-force-invention-made"
    character: str
    invention: str
    name: str


class SizeChanged(Outcome, frozen=True):
    kind = "in-force-size-changed"
    character: str
    before: int
    after: int
