"""What each street crime of a turn was, and who led it. The rules know only numbered crooks, so this is colour."""

from collections.abc import Sequence
from typing import NamedTuple

from events.base import Event
from events.mystery_men.fights import FightBegan
from events.mystery_men.turn import MissionAttempted, Patrolled
from ledger.games.mystery_men.pages.deck import Deck
from ledger.games.mystery_men.pages.flavour_text import CRIMES, MONIKERS, SUPERVILLAINS
from ledger.games.mystery_men.pages.turning_points import chief_of
from projections.state import State
from projections.words import counted

_SURNAMES = (
    "Malone", "Kowalski", "Grubb", "O'Toole", "Vance", "Moretti", "Pratt", "Delgado", "Finch", "Novak", "Stubbs",
    "Larue", "McGurk", "Okafor", "Sykes", "Lindqvist", "Tanaka", "Crabbe", "Dunphy", "Petrov", "Quill", "Haddad",
    "Biggs", "Marchetti", "Snell", "Brandt", "Fontaine", "Gantry", "Wick",
)  # fmt: skip
_SURNAMES_IN_AN_ISSUE = 11


class StreetCrime(NamedTuple):
    """`ringleader` is a name for the strongest crook, whom the record calls `on_file`. `gang` is all of them."""

    crime: str
    gang: str
    ringleader: str
    on_file: str


def street_crimes(before: State, events: Sequence[Event]) -> dict[str, StreetCrime]:
    """The crime behind each of a turn's street fights, by its scene."""
    deck, level = Deck(before.issue), 0
    heroes = {hero.name for hero in before.mystery_men.heroes.values()}
    found: dict[str, StreetCrime] = {}
    for event in events:
        if isinstance(event, Patrolled):
            level = before.rules.mystery_men.districts[event.district].level
        elif isinstance(event, MissionAttempted):
            level = 0
        elif isinstance(event, FightBegan) and level:
            chief = chief_of(event.foes)
            surname = _SURNAMES[(before.issue * _SURNAMES_IN_AN_ISSUE + len(found)) % len(_SURNAMES)]
            if chief.id.startswith("foe.villain-"):
                name = deck.joke(SUPERVILLAINS, f"Doctor {surname}")
            else:
                name = f"{deck.joke(MONIKERS, 'Boss')} {surname}"
            name = f"{name} II" if name in heroes else name
            others = len(event.foes) - 1
            gang = f"{name} and {'an accomplice' if others == 1 else counted(others, 'accomplice')}" if others else name
            found[event.scene] = StreetCrime(deck.joke(CRIMES[level - 1], "a crime"), gang, name, chief.name)
    return found
