"""What each hero did in an issue, and what befell them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from events.base import Event
from events.mystery_men import rulings, turn
from ledger.games.mystery_men.site.fights import Fight
from ledger.games.mystery_men.site.gains import Gain
from ledger.games.mystery_men.site.orders import Deed, Played
from ledger.publish.site.issues import Issue
from projections.glossary import Glossary
from projections.summaries import summary
from projections.words import counted, listed, sentence

_OF_ONE_HERO = (
    rulings.BonusRuled, rulings.CaptureRuled, rulings.ReleaseRuled, rulings.XpRuled, turn.CaptureEvaded,
    turn.EscapeFailed, turn.HeroCaptured, turn.HeroFreed, turn.NeglectChanged, turn.PublicitySought,
)  # fmt: skip
_TOLD = {*_OF_ONE_HERO, turn.FocusChecked, turn.Patrolled, turn.ProjectAdvanced, turn.AttemptEnded}


class Moment(NamedTuple):
    """One line of a hero's story. `fight` is the anchor of the fight that it tells of, if any."""

    position: int
    words: str
    fight: str = ""


class Chapter(NamedTuple):
    issue: int
    orders: list[Deed]
    moments: list[Moment]


def chapters_of(
    issue: Issue, orders: Sequence[Played], fights: Sequence[Fight], gains: Sequence[Gain]
) -> dict[str, Chapter]:
    """Each hero's part in the issue, by id."""
    chapters = {id: Chapter(issue.number, [], []) for id in issue.after.mystery_men.heroes}
    name, moments = issue.name, [(gain.holder, Moment(gain.position, gain.words)) for gain in gains]
    for position, event in issue.events:
        if type(event) in _TOLD and (heroes := _heroes_in(event)):
            moments += [(hero, Moment(position, summary(event, name))) for hero in heroes]
    for fight in fights:
        for hero in (*fight.heroes, *fight.rivals):
            moments.append((hero, Moment(fight.position, _part_in(fight, hero, name), fight.anchor)))
    for hero, moment in sorted(moments, key=lambda each: each[1].position):
        if hero in chapters:
            chapters[hero].moments.append(moment)
    for deed in (deed for played in orders for deed in played.orders if deed.hero in chapters):
        chapters[deed.hero].orders.append(deed)
    return {id: chapter for id, chapter in chapters.items() if chapter.orders or chapter.moments}


def _heroes_in(event: Event) -> Sequence[str]:
    """Whose story an event belongs to. Fights, orders and gains are told apart."""
    if isinstance(event, _OF_ONE_HERO):
        return [event.hero]
    match event:
        case turn.FocusChecked(hero, "led" | "ignored-life"):
            return [hero, event.leader] if event.leader else [hero]
        case turn.Patrolled(crime=None) | turn.ProjectAdvanced() | turn.AttemptEnded(result="outwitted" | "too-late"):
            return event.heroes
    return ()


def _part_in(fight: Fight, hero: str, name: Glossary) -> str:
    told = [f"{fight.place.words}: {fight.sides}", fight.ending]
    if deeds := listed(_blows_of(fight, hero)):
        told.append(f"{name(hero)} {deeds}")
    return " ".join(map(sentence, told))


def _blows_of(fight: Fight, hero: str) -> Iterator[str]:
    struck = [blow for blow in fight.blows if blow.event.attacker == hero]
    faced = [blow.effect for blow in fight.blows if blow.event.target == hero]
    if damage := sum(blow.event.damage for blow in struck):
        yield f"deals {damage} damage"
    if felled := sum(blow.effect == "out" for blow in struck):
        yield f"scores {counted(felled, 'knockout')}"
    if saves := faced.count("saved"):
        yield f"dodges {counted(saves, 'blow')}"
    if "out" in faced:
        yield "goes down"
