"""A fight, blow by blow. Its `scene` is the start of the address of each of its rolls."""

from typing import Literal

from events.base import Outcome
from events.mystery_men.values import Foe

FightResult = Literal["won", "lost", "got-away"]


class FightBegan(Outcome, frozen=True):
    kind = "fight-began"
    scene: str
    heroes: tuple[str, ...]
    foes: tuple[Foe, ...] = ()
    rivals: tuple[str, ...] = ()

    def introduces(self) -> dict[str, str]:
        return {foe.id: foe.name for foe in self.foes}


class BlowStruck(Outcome, frozen=True):
    """One blow in a fight. `left` is how much more damage the target can take; at 0 it is out."""

    kind = "blow"
    round: int
    attacker: str
    target: str
    damage: int
    left: int
    saved: bool = False
    doubled: bool = False
    reinforcing: bool = False


class FightEnded(Outcome, frozen=True):
    kind = "fight-ended"
    scene: str
    result: FightResult
    rounds: int
    heroes: tuple[str, ...]
    downed: tuple[str, ...] = ()
