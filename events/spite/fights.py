"""A fight. A round's damage is shared evenly and taken at once; a later spread or shield revises it."""

from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, Outcome, Rolling, Value
from events.limits import DICE_IN_A_ROLL, PEOPLE_IN_A_GAME, Amount, Name, Note, Positive
from events.spite.fighters import Ids

Cause = Literal["difference", "spite"]
Then = Literal["attacks", "holds", "flees"]


class FightStarted(Decision, frozen=True):
    kind = "spite-fight-started"
    fight: Positive
    sides: tuple[Name, Name]
    title: Note = ""


class ActionTaken(Decision, frozen=True):
    """A fighter does something other than attack, before the roll of `round`."""

    kind = "spite-action-taken"
    fight: Positive
    round: Positive
    fighter: Name
    text: Note
    then: Then = "attacks"


class RoundCalled(Rolling, frozen=True):
    """A round is rolled.

    With no `pairs`, all who stand on one side roll against all who stand on the other. `owners` says whose each typed
    face is, so that a replay cannot hand it to somebody else.
    """

    kind = "spite-round-called"
    fight: Positive
    round: Positive
    pairs: Annotated[tuple[tuple[Ids, Ids], ...], Meta(max_length=PEOPLE_IN_A_GAME)] = ()
    owners: Annotated[tuple[Name, ...], Meta(max_length=DICE_IN_A_ROLL)] = ()


class DamageSpread(Decision, frozen=True):
    """The referee shares out one party's damage, before armour. Fighters whose share is None split the rest evenly."""

    kind = "spite-damage-spread"
    fight: Positive
    round: Positive
    shares: Annotated[dict[Name, Amount | None], Meta(min_length=1, max_length=PEOPLE_IN_A_GAME)]


class ShieldBroken(Decision, frozen=True):
    kind = "spite-shield-broken"
    fight: Positive
    round: Positive
    fighter: Name


class FightEnded(Decision, frozen=True):
    kind = "spite-fight-ended"
    fight: Positive
    reason: Note = ""


class Attack(Value, frozen=True):
    """One fighter's dice in a round.

    `highest` has the places, from 0, of the dice that show their highest face. A fighter who holds has no faces.
    """

    fighter: Name
    faces: tuple[int, ...] = ()
    highest: tuple[int, ...] = ()


class Party(Value, frozen=True):
    """The fighters of one side in one opposed roll. `takes` is the damage that they take, before it is spread."""

    side: Name
    attacks: tuple[Attack, ...]
    total: Amount
    takes: Amount
    cause: Cause

    @property
    def fighters(self) -> list[str]:
        return [attack.fighter for attack in self.attacks]


class Clashed(Outcome, frozen=True):
    """One opposed roll."""

    kind = "spite-clashed"
    round: Positive
    parties: tuple[Party, Party]


class DamageTaken(Outcome, frozen=True):
    """A fighter takes damage in a round.

    `before` is the hit points before the round. If `revised`, this replaces the damage that the fighter had already
    taken in that round.
    """

    kind = "spite-damage-taken"
    fighter: Name
    round: Positive
    cause: Cause
    share: Amount
    armour_stopped: Amount
    before: Amount
    after: Amount
    shielded: bool = False
    revised: bool = False


class FightSettled(Outcome, frozen=True):
    """A fight is over. `winner` is the only side left standing, if there is one."""

    kind = "spite-fight-settled"
    fight: Positive
    rounds: Amount
    winner: Name | None = None
