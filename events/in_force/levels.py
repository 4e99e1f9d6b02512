"""Pages, levels and training."""

from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, Outcome, Setback
from events.in_force.sheets import Area, Characteristic, Expertise, Note, Training
from events.limits import PEOPLE_IN_A_GAME, Name, Positive


class SceneCredited(Decision, frozen=True):
    kind = "in-force-scene-credited"
    characters: Annotated[tuple[str, ...], Meta(min_length=1, max_length=PEOPLE_IN_A_GAME)]
    pages: Positive
    scene: Note = ""


class PagesGained(Outcome, frozen=True):
    kind = "in-force-pages"
    character: str
    pages: int
    total: int
    scene: str = ""


class CharacterAbsent(Setback, frozen=True):
    """One of several has no sheet in this history. The others still get their pages, or their rest."""

    kind = "in-force-absent"
    character: str


class LevelChanged(Outcome, frozen=True):
    """`training` is added to each kind of training still to take. Only a correction makes it negative."""

    kind = "in-force-level"
    character: str
    level: int
    training: int


class BasicTrained(Decision, frozen=True):
    kind = "in-force-basic-trained"
    character: str
    characteristic: Characteristic


class CharacteristicTrained(Decision, frozen=True):
    kind = "in-force-characteristic-trained"
    character: str
    characteristic: Characteristic


class InterestTrained(Decision, frozen=True):
    kind = "in-force-interest-trained"
    character: str
    area: Name
    name: Name
    expertise: Expertise | None = None


class KnowledgeTrained(Decision, frozen=True):
    kind = "in-force-knowledge-trained"
    character: str
    area: str


class StuntTrained(Decision, frozen=True):
    kind = "in-force-stunt-trained"
    character: str
    power: str
    stunt: str


class InventionTrained(Decision, frozen=True):
    kind = "in-force-invention-trained"
    character: str
    invention: Name
    name: Name


class SizeTrained(Decision, frozen=True):
    kind = "in-force-size-trained"
    character: str
    change: Literal[-1, 1]


class TrainingSpent(Outcome, frozen=True):
    kind = "in-force-training-spent"
    character: str
    training: Training


class CharacteristicRaised(Outcome, frozen=True):
    kind = "in-force-characteristic"
    character: str
    characteristic: Characteristic
    before: int
    after: int


class KnowledgeGained(Outcome, frozen=True):
    """A new Knowledge Area, or a better one."""

    kind = "in-force-knowledge"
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
    kind = "in-force-invention"
    character: str
    invention: str
    name: str


class SizeChanged(Outcome, frozen=True):
    kind = "in-force-size"
    character: str
    before: int
    after: int
