"""The numbers that describe a fighter or a reward."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from events.base import Value
from events.limits import Amount, Name, Power, Score

Rating = Literal["power", "speed", "wits", "focus"]
Currency = Literal["fame", "fortune", "luck"]
RATINGS: tuple[Rating, ...] = get_args(Rating)
CURRENCIES: tuple[Currency, ...] = get_args(Currency)


class Ratings(Value, frozen=True):
    power: Power
    speed: Score
    wits: Score
    focus: Score

    def of(self, rating: str) -> int:
        score: int = getattr(self, rating)
        return score

    @property
    def value(self) -> int:
        return self.power + self.speed + self.wits + self.focus

    def __str__(self) -> str:
        return f"{self.power}/{self.speed}/{self.wits}/{self.focus}"


class Clout(Value, frozen=True):
    fame: Amount = 0
    fortune: Amount = 0
    luck: Amount = 0

    def amounts(self) -> dict[Currency, int]:
        """The currencies that are not zero."""
        return {currency: amount for currency in CURRENCIES if (amount := getattr(self, currency))}


class Speciality(Value, frozen=True):
    strong_against: Name
    weak_against: Name
    degree: Annotated[int, Meta(ge=1, le=2)]


class Foe(Value, frozen=True):
    """An opponent of the heroes. Its id starts with `foe.`, which no hero's id can."""

    id: str
    name: str
    ratings: Ratings
    tags: tuple[str, ...] = ()
    speciality: Speciality | None = None
