"""The sentences for those settings of Mystery Men that take more than a number put in its place."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from events.mystery_men.values import CURRENCIES
from projections.naming import Naming
from projections.words import counted, listed

_SIDES = 6
_SPELT = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def costs(schedule: Sequence[int]) -> str:
    each = (
        f"{rating} costs {cost}" if cost >= 0 else f"{rating} gives back {-cost}"
        for rating, cost in enumerate(schedule, 1)
    )
    return f"For a new hero, a rating of {listed(each)}."


def on_low_faces(happens: str, never: str) -> Callable[[int], str]:
    """The words for something that happens on a die's face or less. `happens` has `{}` for the faces."""

    def words(highest: int) -> str:
        faces = {1: "1", 2: "1 or 2"}.get(highest, f"1 to {highest}")
        return happens.format(faces) if highest else never

    return words


def random_event(verb: str, sort: str) -> Callable[[int], str]:
    def words(face: int) -> str:
        if not face:
            return f"No team has a random {sort}."
        return f"A team that rolls {face} on its d6 for the issue {verb} a point of Fame, Fortune or Luck, at random."

    return words


def _some(number: int, noun: str) -> str:
    """A small number is spelt out, to tell it from the faces and ratings around it."""
    return f"{_SPELT[number]} {noun}{'' if number == 1 else 's'}" if number < len(_SPELT) else counted(number, noun)


def gang(crooks: Sequence[int | Sequence[int]]) -> str:
    alike = Counter(crook if isinstance(crook, int) else tuple(crook) for crook in crooks)
    return listed(
        f"{_some(number, 'crook')} rated {crook}"
        if isinstance(crook, int)
        else f"{_some(number, 'villain')} (Power {crook[0]}, Speed {crook[1]}, Wits {crook[2]}, Focus {crook[3]})"
        for crook, number in alike.items()
    )


def gangs(level: int) -> Callable[[Sequence[Any]], str]:
    def words(by_face: Sequence[Any]) -> str:
        faces: dict[str, list[str]] = {}
        for face in range(_SIDES):
            faces.setdefault(gang(by_face[face]), []).append(str(face + 1))
        each = "; ".join(f"on {listed(rolled, 'or')}, {crooks}" for crooks, rolled in faces.items())
        return f"A d6 picks the gang behind a level {level} crime: {each}."

    return words


def district(id: str, fields: Any, name: Naming) -> str:
    place = name.place("patrol", id)
    if fields is False:
        return f"{place} is closed to patrols."
    facts = [f"is called {fields['name']}"] if fields.keys() == {"name"} else []
    if "level" in fields:
        facts.append(f"has level {fields['level']} crime")
    if pay := [f"{fields[each] or 'no'} {each.title()}" for each in CURRENCIES if each in fields]:
        facts.append(f"pays {listed(pay)} for each crime thwarted")
    if "aliases" in fields:
        facts.append(f"also goes by {listed(fields['aliases']) or 'no other name'}")
    subject = "The district" if fields.keys() == {"name"} else fields.get("name", place)
    return f"{subject} {listed(facts) or 'is unchanged'}."
