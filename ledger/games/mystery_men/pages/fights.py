"""A fight, told by its turning point and in its heroes' own words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from events.base import Event
from events.mystery_men.fights import BlowStruck
from events.mystery_men.values import Foe
from ledger.games.mystery_men.pages.deck import Deck
from ledger.games.mystery_men.pages.fight_lines import COSTUMES, LINES, PLAIN_CRIES, PLAIN_POWERS
from ledger.games.mystery_men.pages.flavour_text import CRIES, POWERS
from ledger.games.mystery_men.pages.turning_points import Fight, Moment
from projections.glossary import Glossary
from projections.mystery_men.state import Season
from projections.words import agree, counted, listed, one_line

_FRAMES = {"power": (POWERS, PLAIN_POWERS), "cry": (CRIES, PLAIN_CRIES), "costume": ((), COSTUMES)}


def foes_in_words(foes: Sequence[Foe]) -> str:
    """Lists the foes. Foes who differ only in their number are counted together."""
    groups: dict[str, list[str]] = {}
    for foe in foes:
        groups.setdefault(foe.name.rstrip("0123456789").strip() or foe.name, []).append(foe.name)
    return listed(f"{kind} (x{len(names)})" if len(names) > 1 else names[0] for kind, names in groups.items())


def quotable(words: str, ending: str = "") -> str:
    """A player's words, ready for quotation marks: a phrase, or with `ending` a sentence."""
    words = re.sub('["“”]', "'", re.sub('^["“]([^"“”]*)["”]$', r"\1", one_line(words))).strip()
    if not ending:
        return words.rstrip(".")
    return words if not words or words.endswith((".", "!", "?", "…")) else words + ending


class Commentator:
    """Tells the fights of one issue, with as little repetition as they allow."""

    def __init__(self, season: Season, name: Glossary, deck: Deck) -> None:
        self._season, self._name, self._deck = season, name, deck
        self._told: Counter[str] = Counter()
        self._quoted: set[str] = set()

    def tell(self, fight: Fight, ringleader: str = "") -> str:
        """A street fight has a `ringleader`, whose fellows are nameless, and is told more briefly than a mission."""
        moment = min(fight.moments(), key=lambda each: (self._told[each.kind], each.foe != fight.chief))
        self._told[moment.kind] += 1
        self._name.learn(fight.began)
        crook = ringleader if moment.foe == fight.chief else ""
        told = [self._line(moment, crook if ringleader else self._name(moment.foe))]
        if fight.ended.result == "won":
            told += self._flourishes(moment.hero, 1 if ringleader else 2)
        unsung = [id for id in fight.ended.downed if id != moment.friend]
        if unsung and fight.ended.result != "lost" and moment.kind != "last-standing":
            told.append(f"{self._name.all(unsung)} {agree(unsung, 'is', 'are')} knocked out along the way.")
        return " ".join(told)

    def in_brief(self, fight: Fight) -> str:
        """The turning point and the winners, for a fight that has no story around it."""
        self._name.learn(fight.began)
        moment = fight.moments()[0]
        winners = {"won": fight.heroes, "lost": fight.enemies}.get(fight.ended.result)
        verdict = f" Victory to {self._name.all(winners)}." if winners else ""
        return self._line(moment, self._name(moment.foe)) + verdict

    def _line(self, moment: Moment, foe: str) -> str:
        count, lines = moment.number, LINES[moment.kind]
        return (self._deck.joke(lines) or self._deck.wording(lines)).format(
            hero=self._name(moment.hero),
            friend=self._name(moment.friend),
            foe=foe or "an accomplice",
            Foe=foe or "An accomplice",
            round=moment.blow.round,
            damage=moment.blow.damage,
            number=count,
            times={1: "once", 2: "twice"}.get(count, f"{count} times"),
            points=counted(count, "point"),
            blows=counted(count, "hit"),
            foes=counted(count, "foe"),
            rounds=counted(count, "round"),
        )

    def _flourishes(self, id: str, most: int) -> Iterator[str]:
        """Lines made of what the player wrote about the hero. The issues take turns with it, and none says it twice."""
        hero, issue = self._season.heroes[id], self._deck.issue
        sheet = hero.sheet
        powers = [("power", quotable(each)) for each in sheet.powers]
        cry = ("cry", quotable(sheet.battle_cry or self._season.teams[hero.team].sheet.battle_cry, "!"))
        traits = [*_in_turn(powers, issue)[:1], cry] if most > 1 else _in_turn([*powers, cry], issue)
        traits.append(("costume", quotable(sheet.costume, ".")))
        for trait, words in [each for each in traits if each[1] and each[1] not in self._quoted][:most]:
            self._quoted.add(words)
            self._told[trait] += 1
            jokes, plain = _FRAMES[trait]
            # A joke every time would be too many.
            line = (self._deck.joke(jokes) if self._told[trait] % 2 else "") or self._deck.wording(plain)
            if line.startswith('"') and words.endswith(".") and not words.endswith(".."):
                words = words[:-1] + ","
            yield line.format(hero=hero.name, words=words)


def _in_turn(traits: list[tuple[str, str]], issue: int) -> list[tuple[str, str]]:
    first = (issue - 1) % len(traits) if traits else 0
    return traits[first:] + traits[:first]


def brawl_in_words(events: Sequence[Event], name: Glossary) -> str:
    return listed(
        f"{name(blow.attacker)} {'misses' if blow.saved else f'hits for {blow.damage}'}"
        for blow in events
        if isinstance(blow, BlowStruck)
    )
