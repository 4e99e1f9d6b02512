"""`decide` alone, with no command before it."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from events.base import Draw
from events.errors import Refusal
from events.funnel import exams, panels, strips
from events.funnel.panels import Panel
from events.random_tables import Entry
from ledger.dice.sources import TypedDice
from ledger.rules.decide import decide
from tests.given import after, given

DRAW, ANN, BOMB = Draw(bytes(32)), exams.Player("ann", "Ann"), Panel("Bomb", 2)
ROLLS = {"issue": 1, "draw": DRAW}


def played(state, decision, *faces):
    return after(state, decision, list(decide(state, decision, TypedDice(faces))))


@pytest.fixture
def state():
    """Mint, whose abilities are 1 to 5, is in a Strip."""
    state = given(exams.ExamStarted(1, "Exam", "hero", issue=1))
    played(state, exams.HeroChosen(1, ANN, 1, Entry("Mint"), **ROLLS), 1, 2, 3, 4, 5)
    return played(state, strips.StripStarted(1, 1, "Bank", (BOMB,), (("mint",),), issue=1))


def chances(state, decision, dice, field):
    throws = product(range(1, 7), repeat=dice)
    found = Counter(getattr(decide(state, decision, TypedDice(faces))[-1], field) for faces in throws)
    return {result: Fraction(ways, 6**dice) for result, ways in found.items()}


def test_a_danger_panel_is_full_partial_or_failed_a_quarter_half_and_quarter_of_the_time(state):
    played(state, strips.AbilityUsed(1, 1, "mint", "show", **ROLLS), 4, 1, 1)
    assert chances(state, strips.DangerRisked(1, 1, 1, "mint", "Bomb", **ROLLS), 2, "result") == {
        "full": Fraction(1, 4),
        "partial": Fraction(1, 2),
        "failure": Fraction(1, 4),
    }


@pytest.mark.parametrize(("ability", "dice"), [("show", 3), ("team", 4)])
def test_each_die_succeeds_half_the_time(state, ability, dice):
    assert chances(state, strips.AbilityUsed(1, 1, "mint", ability, **ROLLS), dice, "successes") == {
        count: Fraction(comb(dice, count), 2**dice) for count in range(dice + 1)
    }


@pytest.mark.parametrize(
    ("decision", "message"),
    [
        (exams.HeroesDrawn(2, ANN, 2, 1, **ROLLS), "it is for exam 2"),
        (exams.HeroesDrawn(1, ANN, 1, 1, **ROLLS), "already had a hero number 1"),
        (exams.HeroesDrawn(1, exams.Player("a/b", "Ab"), 1, 1, **ROLLS), 'no player can have the id "a/b"'),
        (exams.HeroesDrawn(1, exams.Player("referee", "Me"), 1, 1, **ROLLS), 'no player can have the id "referee"'),
        (exams.HeroChosen(1, ANN, 2, Entry("?"), **ROLLS), "is taken"),
        (exams.PointsAwarded(1, ("ann",), 1, issue=1), "Ann is not in the exam"),
        (exams.PenaltyGiven(1, ("mint", "mint"), 1, "Why", issue=1), "named twice"),
        (strips.AbilityUsed(1, 2, "mint", "show", **ROLLS), "it is for Strip 2"),
        (strips.AbilityUsed(1, 1, "owl", "show", **ROLLS), "Owl is not in the exam"),
        (strips.PanelTaken(1, 1, 2, "mint", "Bomb", issue=1), "it is for Page 2"),
        (strips.PanelTaken(1, 1, 1, "mint", "Van", issue=1), "is not open to Mint"),
        (strips.PageTurned(1, 1, 1, issue=1), "already been a Page 1"),
        (panels.CostSet(1, 1, Panel("Van", 1), issue=1), "is not open"),
        (panels.PanelWithdrawn(1, 1, "Van", issue=1), "is not open"),
        (panels.PanelAdded(1, 1, Panel("bomb", 1), issue=1), "already a Panel"),
        (panels.PanelProposed(1, 1, "mint", "Bomb", issue=1), "already a Panel"),
        (panels.ProposalAllowed(1, 1, BOMB, issue=1), "has not been proposed"),
        (panels.ProposalDeclined(1, 1, "Bomb", issue=1), "has not been proposed"),
    ],
)
def test_a_decision_that_no_command_would_make_is_refused(state, decision, message):
    played(state, strips.AbilityUsed(1, 1, "mint", "show", **ROLLS), 4, 4, 4)
    with pytest.raises(Refusal, match=message):
        decide(state, decision, TypedDice([1] * 6))


def test_no_exam_or_strip_has_a_number_twice(state):
    played(state, strips.StripEnded(1, 1, issue=1))
    with pytest.raises(Refusal, match="already been a Strip 1"):
        played(state, strips.StripStarted(1, 1, "Bank", (BOMB,), (("mint",),), issue=1))
    played(state, exams.ExamFinished(1, 10, issue=1))
    with pytest.raises(Refusal, match="already been an exam 1"):
        played(state, exams.ExamStarted(1, "Exam", "hero", issue=1))
    with pytest.raises(Refusal, match="no table"):
        played(state, exams.ExamStarted(2, "Exam", "villain", issue=1))
