"""A fight, told in a sentence or two."""

from collections import Counter
from collections.abc import Sequence

from events.base import Event
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.values import Foe
from projections.glossary import Glossary
from projections.words import agree, counted, listed


def foes_in_words(foes: Sequence[Foe]) -> str:
    """Lists the foes. Foes who differ only in their number are counted together."""
    groups = Counter(foe.name.rstrip("0123456789").strip() or foe.name for foe in foes)
    common = {"Crook": "crook", "Villain": "supervillain"}
    alone = {foe.name.rstrip("0123456789").strip() or foe.name: foe.name for foe in foes}
    phrases = []
    for kind, count in groups.items():
        if kind in common:
            phrases.append(counted(count, common[kind]) if count > 1 else f"a {common[kind]}")
        else:
            phrases.append(f"{kind} (x{count})" if count > 1 else alone[kind])
    return listed(phrases)


def fight_in_words(events: Sequence[Event], name: Glossary) -> str:
    """Describes the one fight among these events."""
    began = next(event for event in events if isinstance(event, FightBegan))
    ended = next(event for event in events if isinstance(event, FightEnded))
    name.learn(began)
    against = listed(filter(None, [*map(name, began.rivals), foes_in_words(began.foes)]))
    rounds, downed = counted(ended.rounds, "round"), name.all(ended.downed)
    blows = [event for event in events if isinstance(event, BlowStruck)]
    if ended.result == "got-away":
        return f"After {rounds} against {against}, the foes get away."
    if ended.result == "lost":
        return f"Against {against}, {downed} {agree(ended.downed, 'lasts', 'last')} {rounds}.{_last_blow(blows, name)}"
    fallen = f", though {downed} {agree(ended.downed, 'goes', 'go')} down" if downed else ""
    hurt = any(blow.damage for blow in blows if blow.target in began.heroes)
    ease = "" if hurt else ", without a scratch"
    return f"It takes {rounds} to beat {against}{ease}{fallen}.{_best_blow(blows, began, name)}"


def _best_blow(blows: Sequence[BlowStruck], began: FightBegan, name: Glossary) -> str:
    ours = [blow for blow in blows if blow.attacker in began.heroes and blow.damage]
    if len(began.heroes) == 1 or not ours:
        return ""
    best = max(ours, key=lambda blow: blow.damage)
    return f" {name(best.attacker)} lands the hardest blow, for {best.damage}."


def _last_blow(blows: Sequence[BlowStruck], name: Glossary) -> str:
    last = blows[-1]
    if last.attacker.startswith(("foe.crook-", "foe.villain-")):
        return ""
    return f" {name(last.attacker)} ends it with a blow of {last.damage}."


def brawl_in_words(events: Sequence[Event], name: Glossary) -> str:
    return listed(
        f"{name(blow.attacker)} {'misses' if blow.saved else f'hits for {blow.damage}'}"
        for blow in events
        if isinstance(blow, BlowStruck)
    )
