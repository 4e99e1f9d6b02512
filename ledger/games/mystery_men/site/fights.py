"""An issue's fights, blow by blow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from events.base import Event
from events.dice import Rolled
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.rulings import FightStaged
from events.mystery_men.turn import MissionAttempted, Patrolled, PatrolsMet
from events.records import readable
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


@dataclass
class Fight:
    place: str
    sides: str
    opening: str
    result: str = "brawl"
    ending: str = "A mix-up"
    blows: list[Blow] = field(default_factory=list)


def fights_of(issue: Issue) -> list[Fight]:
    name, place = issue.glossary(), ""
    fights: list[Fight] = []
    rolls: list[Rolled] = []
    streets = street_crimes(issue.before, issue.turn)
    for event in _events(issue):
        name.learn(event)
        place = _place(event, name) or place
        match event:
            case FightBegan() if street := streets.get(event.scene):
                opening = f"{summary(event, name)}. {street.on_file} is better known as {street.ringleader}"
                fights.append(Fight(place, f"{name.all(event.heroes)} against {street.gang}", opening))
            case FightBegan():
                against = listed(filter(None, [*map(name, event.rivals), foes_in_words(event.foes)]))
                fights.append(Fight(place, f"{name.all(event.heroes)} against {against}", summary(event, name)))
            case PatrolsMet() if event.brawlers:
                fights.append(Fight(place, " against ".join(map(name, event.brawlers)), summary(event, name)))
            case Rolled() if event.purpose in ("save", "damage"):
                rolls.append(event)
            case BlowStruck():
                fights[-1].blows.append(_blow(event, rolls, name))
                rolls = []
            case FightEnded():
                fights[-1].result = event.result
                fights[-1].ending = f"{_RESULTS[event.result]} {counted(event.rounds, 'round')}"
    return fights


def _events(issue: Issue) -> Iterator[Event]:
    for commit in issue.commits:
        if commit is issue.resolution:
            yield from issue.turn
        elif isinstance(staged := commit.record.event(), FightStaged):
            yield staged
            yield from (event for _, event in readable(commit.outcomes))


def _place(event: Event, name: Glossary) -> str | None:
    match event:
        case MissionAttempted():
            return name.place("mission", event.mission)
        case Patrolled() | PatrolsMet():
            return name.place("patrol", event.district)
        case FightStaged():
            return f"Staged by the referee: {event.reason}"
    return None


def _blow(blow: BlowStruck, rolls: list[Rolled], name: Glossary) -> Blow:
    effect = "saved" if blow.saved else "hit" if blow.left else "out"
    noise = {"saved": "Whiff", "out": "K.O.!"}.get(effect) or _NOISES[blow.damage % len(_NOISES)]
    return Blow(blow.round, effect, noise, summary(blow, name).removeprefix(f"Round {blow.round}: "), rolls)
