"""The house rules of Mystery Men.

The values for a new campaign are in `ledger/games/mystery_men/house_rules.toml`. A field added after a release
needs a default here that keeps the earlier behaviour, since older ledgers lack it.
"""

from types import MappingProxyType
from typing import Annotated, Literal

from msgspec import Meta

from events.base import GameRules, Value
from events.errors import Fault
from events.limits import FOES_IN_A_MISSION, HEROES_IN_A_TEAM, Amount, Change, Name, Positive, Power, Score
from events.mystery_men.values import Clout

# Not tuple[Power, Score, Score, Score]: msgspec 0.23 crashes on a bounded int in a union with a fixed tuple.
Crook = Power | Annotated[tuple[Power, ...], Meta(min_length=4, max_length=4)]
Gang = Annotated[tuple[Crook, ...], Meta(min_length=1, max_length=FOES_IN_A_MISSION)]
GangsByFace = Annotated[tuple[Gang, ...], Meta(min_length=6, max_length=6)]
Face = Annotated[int, Meta(ge=0, le=6)]
TeamSize = Annotated[int, Meta(ge=1, le=HEROES_IN_A_TEAM)]


class District(Value, frozen=True):
    name: Name
    level: Annotated[int, Meta(ge=1, le=3)]
    fame: Amount
    fortune: Amount
    luck: Amount
    aliases: tuple[Name, ...] = ()

    @property
    def reward(self) -> Clout:
        return Clout(self.fame, self.fortune, self.luck)


class CrimeTable(Value, frozen=True):
    level_1: GangsByFace
    level_2: GangsByFace
    level_3: GangsByFace


class Crooks(Value, frozen=True):
    tag: Name
    schedule: CrimeTable
    flat: CrimeTable


class Rules(GameRules, frozen=True):
    game = "mystery_men"
    open_tables = MappingProxyType({"districts": (District, {"fame": 0, "fortune": 0, "luck": 0})})

    creation_costs: Literal["schedule", "flat"]
    missing_orders: Literal["repeat", "idle"]
    focus_check: Literal["five-plus", "roll-under"]
    crimes_per_district: Literal["level", "d3"]
    double_strike: Literal["pooled", "separate"]
    foes_save: bool
    season_length: Positive
    creation_points: Amount
    fewest_heroes: TeamSize
    most_heroes: TeamSize
    schedule_costs: Annotated[tuple[Change, ...], Meta(min_length=1, max_length=100)]
    neglect_penalty: Score
    headquarters_bonus: Score
    tipster_bonus: Score
    mistaken_identity_on: Face
    reinforcement_penalty: Score
    round_limit: Annotated[int, Meta(ge=1, le=200)]
    equal_within: Score
    capture_on: Face
    escape_needs: Score
    publicity_needs: Score
    publicity_cap: Score
    misfortune_on: Face
    windfall_on: Face
    districts: dict[str, District]
    crooks: Crooks
    # The library looks at this one. `decide` does not, so that rehearsals and odds need no beacon.
    require_lock: bool = False

    def contradiction(self) -> Fault | None:
        if self.fewest_heroes > self.most_heroes:
            return Fault("fewest_heroes cannot be more than most_heroes", "change the other one first")
        return None
