"""The rules with no storage: exact odds, and decisions that no command would make."""

import tomllib
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import asdict

from events.base import Draw
from events.errors import Refusal
from events.spite import Rules, fighters, fights
from ledger.dice.sources import TypedDice
from ledger.files.blanks import rules_template
from ledger.rules.decide import decide
from tests.given import COMMITMENT, after, given

DRAW = Draw(COMMITMENT.digest)


def duel(ours, theirs):
    sheets = (fighters.Sheet("a", "A", "Us", 99, (ours,)), fighters.Sheet("b", "B", "Them", 99, (theirs,)))
    return given(fighters.FightersAdded(sheets, issue=1), fights.FightStarted(1, ("Us", "Them"), issue=1))


def every_clash(state, *sides):
    for faces in product(*(range(1, size + 1) for size in sides)):
        outcomes = decide(state, fights.RoundCalled(1, 1, issue=1, draw=DRAW), TypedDice(faces))
        yield faces, next(each for each in outcomes if isinstance(each, fights.Clashed)).parties


@pytest.mark.parametrize(("weapon", "sides"), [("small", 4), ("ranged", 4), ("standard", 6)])
def test_spite_comes_up_one_time_in_as_many_as_the_die_has_sides(weapon, sides):
    # Against a 7 or an 8, either weapon loses.
    dealt = [them.takes for faces, (_, them) in every_clash(duel(weapon, 8), sides, 8) if faces[1] > 6]
    assert set(dealt) == {0, sides}
    assert Fraction(dealt.count(sides), len(dealt)) == Fraction(1, sides)


def test_every_throw_of_a_d4_against_a_d6():
    for (ours, theirs), (us, them) in every_clash(duel(4, 6), 4, 6):
        assert us.takes == max(0, theirs - ours)
        assert them.takes == (ours - theirs if ours > theirs else 4 * (ours == 4))


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        (fights.RoundCalled(1, 1, issue=1, draw=DRAW), "round 1 has already been rolled"),
        (fights.RoundCalled(2, 2, issue=1, draw=DRAW), "it is for fight 2"),
        (fights.RoundCalled(1, 2, ((("a",), ("x",)),), issue=1, draw=DRAW), 'id "x"'),
        (fights.RoundCalled(1, 2, (), ("b", "a"), issue=1, draw=Draw(DRAW.commitment, "", (1, 1))), "no longer fit"),
        (fights.ActionTaken(1, 1, "a", "Late", issue=1), "round 1 has already been rolled"),
        (fights.ActionTaken(1, 2, "x", "Who?", issue=1), 'id "x"'),
        (fights.DamageSpread(1, 2, {"a": None}, issue=1), "no fresh damage"),
        (fights.DamageSpread(1, 1, {"x": None}, issue=1), 'id "x"'),
        (fights.ShieldBroken(1, 1, "x", issue=1), 'id "x"'),
        (fights.FightEnded(2, issue=1), "it is for fight 2"),
        (fighters.FightersAdded((fighters.Sheet("a/b", "C", "Us", 1),), issue=1), "can have the id"),
        (fighters.FightersAdded((fighters.Sheet("c", "a", "Us", 1),), issue=1), "already a fighter"),
        (fighters.FightersRemoved(("a", "a"), issue=1), "named twice"),
        (fighters.FightersHurt(("x",), 1, "A trap", issue=1), 'id "x"'),
        (fighters.FighterEdited("x", hp=1, issue=1), 'id "x"'),
    ],
)
def test_decide_checks_everything_itself(decision, cause):
    state, first = duel(6, 6), fights.RoundCalled(1, 1, issue=1, draw=DRAW)
    after(state, first, list(decide(state, first, TypedDice([1, 3]))))
    with pytest.raises(Refusal, match=cause):
        decide(state, decision, TypedDice([1, 1]))


def test_a_fights_number_is_used_once():
    state = after(duel(6, 6), fights.FightSettled(1, 0))
    with pytest.raises(Refusal, match="already been a fight 1"):
        decide(state, fights.FightStarted(1, ("Us", "Them"), issue=1), TypedDice([]))


def test_the_defaults_are_the_templates():
    assert asdict(Rules()) == tomllib.loads(rules_template("spite"))
