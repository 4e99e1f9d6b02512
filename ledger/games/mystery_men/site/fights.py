"""An issue's fights, blow by blow."""

from dataclasses import dataclass, field
from typing import NamedTuple

from events.base import Event
from events.dice import Rolled
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.rulings import FightStaged
from events.mystery_men.turn import MissionAttempted, Patrolled, PatrolsMet
from ledger.games.mystery_men.pages.fights import foes_in_words
from ledger.games.mystery_men.pages.street import street_crimes
from ledger.publish.site.issues import Issue
from projections.glossary import Glossary
from projections.summaries import summary
from projections.words import counted, listed

_NOISES = ("Pow!", "Bam!", "Wham!", "Biff!", "Krak!")
_RESULTS = {"won": "Won in", "lost": "Lost in", "got-away": "The foes get away after"}


class Blow(NamedTuple):
    """One blow, as the site shows it. `effect` is saved, hit or out."""

    round: int
    effect: str
    noise: str
    words: str
    rolls: list[Rolled]
    event: BlowStruck


class Place(NamedTuple):
    """Where a fight is. `cause` and `id` are as a reward for winning it names them."""

    words: str
    cause: str = ""
    id: str = ""


@dataclass
class Fight:
    """One fight. `position` is where it begins, and `rivals` are heroes on the other side."""

    position: int
    place: Place
    heroes: tuple[str, ...]
    rivals: tuple[str, ...]
    sides: str
    opening: str
    result: str = "brawl"
    ending: str = "A mix-up"
    blows: list[Blow] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        return f"fight-{self.position}"


def fights_of(issue: Issue) -> list[Fight]:
    name, place = issue.glossary(), Place("")
    fights: list[Fight] = []
    rolls: list[Rolled] = []
    streets = street_crimes(issue.before, issue.turn)
    for at, event in issue.events:
        match event:
            case Rolled():
                if event.purpose in ("save", "damage"):
                    rolls.append(event)
            case BlowStruck():
                fights[-1].blows.append(_blow(event, rolls, name))
                rolls = []
            case FightBegan():
                name.learn(event)
                opening, against = summary(event, name), [*map(name, event.rivals), foes_in_words(event.foes)]
                if street := streets.get(event.scene):
                    opening += f". {street.on_file} is better known as {street.ringleader}"
                    against = [street.gang]
                sides = f"{name.all(event.heroes)} against {listed(filter(None, against))}"
                fights.append(Fight(at, place, event.heroes, event.rivals, sides, opening))
            case PatrolsMet() if event.brawlers:
                place, sides = _place(event, name) or place, " against ".join(map(name, event.brawlers))
                fights.append(Fight(at, place, event.brawlers[:1], event.brawlers[1:], sides, summary(event, name)))
            case FightEnded():
                fights[-1].result = event.result
                fights[-1].ending = f"{_RESULTS[event.result]} {counted(event.rounds, 'round')}"
            case _:
                place = _place(event, name) or place
    return fights


def _place(event: Event, name: Glossary) -> Place | None:
    match event:
        case MissionAttempted():
            return Place(name.place("mission", event.mission), "mission", event.mission)
        case Patrolled() | PatrolsMet():
            return Place(name.place("patrol", event.district), "patrol", event.district)
        case FightStaged():
            return Place(f"Staged by the referee: {event.reason}")
    return None


def _blow(blow: BlowStruck, rolls: list[Rolled], name: Glossary) -> Blow:
    effect = "saved" if blow.saved else "hit" if blow.left else "out"
    noise = {"saved": "Whiff", "out": "K.O.!"}.get(effect) or _NOISES[blow.damage % len(_NOISES)]
    return Blow(blow.round, effect, noise, summary(blow, name).removeprefix(f"Round {blow.round}: "), rolls, blow)
