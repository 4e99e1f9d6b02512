"""The referee's rulings."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Meta

from events.base import Decision, Rolling
from events.limits import FOES_IN_A_MISSION, RATING, Change, Name, Text
from events.mystery_men.values import Currency, Foe

BonusRoll = Literal["focus", "patrol", "arrival", "wits-test", "damage", "save", "escape", "publicity"]
BONUS_ROLLS: tuple[BonusRoll, ...] = get_args(BonusRoll)


class CloutRuled(Decision, frozen=True):
    kind = "ruling-adjust"
    team: str
    changes: dict[Currency, Change]
    reason: Text


class XpRuled(Decision, frozen=True):
    kind = "ruling-xp"
    hero: str
    change: Fraction
    reason: Text


class BonusRuled(Decision, frozen=True):
    kind = "ruling-bonus"
    hero: str
    roll: BonusRoll
    amount: Annotated[int, Meta(ge=-RATING, le=RATING)]
    reason: Text


class CaptureRuled(Decision, frozen=True):
    kind = "ruling-capture"
    hero: str
    reason: Text


class ReleaseRuled(Decision, frozen=True):
    kind = "ruling-release"
    hero: str
    reason: Text


class FightStaged(Rolling, frozen=True):
    """The referee stages a fight: `heroes` against `rivals`, who are heroes too, and `foes`."""

    kind = "ruling-fight"
    number: int
    heroes: tuple[str, ...]
    rivals: tuple[str, ...]
    foes: Annotated[tuple[Foe, ...], Meta(max_length=FOES_IN_A_MISSION)]
    reason: Text


class AwardRuled(Decision, frozen=True):
    kind = "ruling-award"
    award: Name
    winners: tuple[str, ...]
    reason: Text


class WorldEnded(Decision, frozen=True):
    kind = "ruling-world-end"
    reason: Text
