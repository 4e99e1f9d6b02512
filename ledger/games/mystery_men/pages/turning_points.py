"""The moments on which a fight turned, found from its blows alone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from events.base import Event
from events.dice import Rolled
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.values import Foe

# A fighter with no more damage points than this is nearly out.
_NEARLY_OUT = 5


class Moment(NamedTuple):
    """A turning point, of a `kind` in `fight_lines.LINES`. `number` is whatever that kind counts."""

    kind: str
    hero: str
    foe: str
    blow: BlowStruck
    number: int = 0
    friend: str = ""


def chief_of(foes: Sequence[Foe]) -> Foe:
    return max(foes, key=lambda foe: foe.ratings.value)


class Fight:
    """The one fight among these events."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.began = next(event for event in events if isinstance(event, FightBegan))
        self.ended = next(event for event in events if isinstance(event, FightEnded))
        self.heroes, self.enemies = self.began.heroes, (*self.began.rivals, *(foe.id for foe in self.began.foes))
        self.blows = [event for event in events if isinstance(event, BlowStruck)]
        self.knockouts = {blow.target: blow for blow in self.blows if not blow.left}
        self.chief = chief_of(self.began.foes).id if self.began.foes else self.enemies[0]
        self._modifiers = {
            blow: dict(roll.modifiers)
            for roll, blow in pairwise(events)
            if isinstance(blow, BlowStruck) and isinstance(roll, Rolled)
        }

    def moments(self) -> list[Moment]:
        """Every way to tell the fight, the most dramatic first."""
        if self.ended.result == "won":
            return [*self._comebacks(), *self._knockouts(), *self._routs()]
        if self.ended.result == "lost":
            return list(self._defeats())
        return [Moment("stalemate", self.heroes[0], self.chief, self.blows[-1], self.ended.rounds)]

    def _had(self, blow: BlowStruck, modifier: str) -> bool:
        return bool(self._modifiers.get(blow, {}).get(modifier))

    def _hits_on(self, target: str) -> list[BlowStruck]:
        return [blow for blow in self.blows if blow.target == target and blow.damage]

    def _felled_by(self, attacker: str) -> list[BlowStruck]:
        return [blow for blow in self.knockouts.values() if blow.attacker == attacker]

    def _comebacks(self) -> Iterator[Moment]:
        last = self.blows[-1]
        if self.ended.downed and len(self.ended.downed) == len(self.heroes) - 1:
            yield _won("last-standing", last)
        if (hits := self._hits_on(last.attacker)) and hits[-1].left <= _NEARLY_OUT:
            yield _won("on-the-ropes", last, hits[-1].left)

    def _knockouts(self) -> Iterator[Moment]:
        blows = [self.knockouts[id] for id in sorted(self.enemies, key=lambda id: id != self.chief)]
        for blow in blows:
            if fallen := self._felled_by(blow.target):
                yield _won("avenged", blow, friend=fallen[-1].target)
        yield from (_won("weak-spot", blow) for blow in blows if self._had(blow, "speciality"))
        yield from (_won("achilles-heel", blow) for blow in blows if self._had(blow, "vulnerability"))
        for blow in blows:
            if any(each.saved and (each.attacker, each.target) == (blow.target, blow.attacker) for each in self.blows):
                yield _won("dodged", blow)
        if len(felled := max(map(self._felled_by, self.heroes), key=len)) > 1:
            yield _won("sweep", felled[-1], len(felled))
        yield from (_won("reinforced", blow) for blow in blows[:1] if blow.reinforcing)

    def _routs(self) -> Iterator[Moment]:
        blow, hits = self.knockouts[self.chief], len(self._hits_on(self.chief))
        if saves := sum(each.saved for each in self.blows if each.target == self.chief):
            yield _won("slippery", blow, saves)
        if blow.doubled:
            yield _won("too-quick", blow)
        yield _won("one-blow" if hits == 1 else "worn-down", blow, hits)
        if all(each.attacker in self.heroes for each in self.blows):
            yield _won("no-reply", self.blows[-1])

    def _defeats(self) -> Iterator[Moment]:
        last, standing = self.blows[-1], [id for id in self.enemies if id not in self.knockouts]
        ours = [blow for blow in self.blows if blow.attacker in self.heroes]
        if len(standing) == 1 and (hits := self._hits_on(standing[0])) and hits[-1].left <= _NEARLY_OUT:
            yield _lost("so-close", last, hits[-1].left)
        if self._had(last, "speciality") or self._had(last, "vulnerability"):
            yield _lost("nemesis", last)
        if all(blow.saved for blow in ours):
            yield _lost("all-missed" if ours else "never-swung", last)
        if len(felled := max(map(self._felled_by, self.enemies), key=len)) > 1:
            yield _lost("mown-down", felled[-1], len(felled))
        if beaten := len(self.enemies) - len(standing):
            yield _lost("took-some", last, beaten)
        taken = len(self._hits_on(last.target))
        yield _lost("flattened" if taken == 1 else "outlasted", last, taken)


def _won(kind: str, blow: BlowStruck, count: int = 0, friend: str = "") -> Moment:
    return Moment(kind, blow.attacker, blow.target, blow, count, friend)


def _lost(kind: str, blow: BlowStruck, count: int = 0) -> Moment:
    return Moment(kind, blow.target, blow.attacker, blow, count)
