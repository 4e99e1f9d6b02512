"""The exact odds of one fighter against another.

What each deals does not depend on what the other deals, so a duel is a race: each needs some number of
rounds in which a blow lands, and lands one in any round with a fixed chance.
"""

from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from icepool import Die, d6

from events.mystery_men.rules import Rules
from ledger.games.mystery_men.odds.results import DuelOdds
from ledger.games.mystery_men.rules.fighters import Fighter, blow_sizes, damage_modifiers, save_terms


class Attack(NamedTuple):
    """One fighter's attack: the chance of doing damage in a round, and of needing exactly n such rounds to win."""

    lands: Fraction
    needs: dict[int, Fraction]

    def wins_in(self, round: int) -> float:
        """The chance that the last blow needed lands in exactly this round, if the attacker lasts."""
        lands = float(self.lands)
        return sum(
            float(chance) * comb(round - 1, needed - 1) * lands**needed * (1 - lands) ** (round - needed)
            for needed, chance in self.needs.items()
            if needed <= round
        )


def duel_odds(first: tuple[str, Fighter], second: tuple[str, Fighter], rules: Rules) -> DuelOdds:
    one, other = first[1], second[1]
    ours, theirs = _attack(one, other, rules), _attack(other, one, rules)
    # Equals roll off once for the whole fight.
    leads = Fraction(1, 2) if one.speed == other.speed else Fraction(one.speed > other.speed)
    wins = leads * _leader_wins(ours, theirs) + (1 - leads) * (1 - _leader_wins(theirs, ours))
    in_time = (_within(ours, theirs, float(leads), rules), _within(theirs, ours, float(1 - leads), rules))
    return DuelOdds(
        [first[0], second[0]],
        wins,
        1 - wins,
        round(max(0.0, 1 - sum(in_time)), 9),
        *(round(each, 9) for each in in_time),
    )


def _attack(attacker: Fighter, target: Fighter, rules: Rules) -> Attack:
    terms = save_terms(attacker, target, rules)
    saves = sum(face + sum(terms[0].values()) >= terms[1] for face in range(1, 7)) if terms else 0
    bonus = sum(damage_modifiers(attacker, target).values())
    damage: Die[int] = Die([0])
    for dice in blow_sizes(attacker, target, rules):
        damage += Die([0, dice @ d6 + bonus], times=[saves, 6 - saves])
    landed = Die({value: ways for value, ways in damage.items() if value and ways}).clip(None, target.left)
    needs: dict[int, Fraction] = {}
    dealt: Die[int] = Die([0])
    while (so_far := sum(needs.values())) < 1:
        dealt = (dealt + landed).clip(None, target.left)
        needs[len(needs) + 1] = dealt.probability(target.left) - so_far
    return Attack(1 - damage.probability(0), needs)


def _leader_wins(leader: Attack, other: Attack) -> Fraction:
    p, q = leader.lands, other.lands

    @cache
    def race(ours: int, theirs: int) -> Fraction:
        """The chance that the leader wins, from the start of a round with this many blows still needed by each.

        A round of two misses just repeats.
        """
        if not ours or not theirs:
            return Fraction(not ours)
        moved = p * q * race(ours - 1, theirs - 1) + p * (1 - q) * race(ours - 1, theirs)
        return (moved + (1 - p) * q * race(ours, theirs - 1)) / (1 - (1 - p) * (1 - q))

    return sum((a * b * race(i, j) for i, a in leader.needs.items() for j, b in other.needs.items()), Fraction())


def _within(ours: Attack, theirs: Attack, leads: float, rules: Rules) -> float:
    chance, standing = 0.0, 1.0
    for round in range(1, rules.round_limit + 1):
        felled = theirs.wins_in(round)
        chance += ours.wins_in(round) * (standing - (1 - leads) * felled)
        standing -= felled
    return chance
