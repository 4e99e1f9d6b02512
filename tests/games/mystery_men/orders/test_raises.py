import pytest

from events.mystery_men.orders import Problem
from tests.games.mystery_men.orders.table import brief, read, rows, sample_state

RAISES = """
Spleen raises Power => spleen power
Spleen uses 3 xp to improve his Focus rating => spleen focus
Spleen raises his Wits to 5 => spleen wits=5
Spleen raises Wits from 3 to 4 => spleen wits=4
Spleen: Wits 3 -> 5 => spleen wits=5
Spleen: +1 Wits => spleen wits
Spleen boosts Wits by two => spleen wits=5
Spleen spends 9XP on Wits => spleen wits=5
Spleen buys a point of Focus => spleen focus
Raise Spleen's Focus (3 xp) => spleen focus
Spend 3 experience points on Mr. Spleen’s Focus => spleen focus
Spleen raises Wits and Focus => spleen wits; spleen focus
Spleen spends 7 xp on Wits and Focus => spleen wits; spleen focus
Spleen spends 4 xp on Wits and 7 on Focus => spleen wits; spleen focus=4
Spleen raises Wits to 5 and Focus to 3 => spleen wits=5; spleen focus=3
Spleen raises Focus, then patrols Downtown alone => spleen focus; spleen downtown alone
Spleen raises Focus before patrolling Downtown => spleen focus; spleen downtown
Spleen patrols Downtown. Raise his Focus. => spleen downtown; spleen focus
Spleen and Knight each spend 4 xp on Wits => spleen wits; knight wits
Spleen raises Focus. Spleen raises Focus to 4. => spleen focus; spleen focus=4
Spleen saves his XP and rests => spleen rest
"""

MISFITS = """
Spleen raises Wits from 2 to 3 => !1
Spleen spends 5 xp on Wits => !1
Spleen spends 3 xp on Wits => !1
Spleen spends 4 xp to raise Wits to 5 => !1
Spleen spends 8 xp on Wits and Focus => !1
Spleen raises Wits to 3 => !1
Spleen raises Wits by 2 to 4 => !1
Spleen raises Wits to 101 => !1
Spleen raises Wits and Focus by 2 => !1
Spleen spends all his xp on Wits => !1
Spleen spends 4 xp => !1
Spleen: Wits 5 => !1
Spleen lowers his Wits => !1
Spleen uses his Wits to improve the team's Fame => !1
Spleen patrols Downtown with speed => !1
Spleen raises Wits to => !1
Spleen raises Focus // Spleen raises Focus => spleen focus; !2
"""


@pytest.mark.parametrize(("text", "expected"), rows(RAISES))
def test_a_raise_has_a_goal_only_where_one_is_said_or_implied(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), rows(MISFITS))
def test_a_raise_whose_numbers_do_not_fit_is_a_problem(text, expected):
    assert brief(read(text)) == expected


def test_an_unaffordable_raise_stands_and_is_a_problem_too():
    reading = read("Spleen raises Focus.\nSpleen raises Wits and rests.", sample_state(xp=6))
    assert brief(reading) == "spleen focus; spleen wits; spleen rest; !2"
    assert reading.problems == (
        Problem(
            2,
            "Spleen raises Wits and rests.",
            "Mr. Spleen has 6 XP, too little for this raise of Wits",
            "each step costs the new rating, and raises are paid for in the order written",
            ("mr-spleen",),
            about_xp=True,
        ),
    )


def test_an_unaffordable_raise_leaves_its_hero_among_everyone_else():
    reading = read("Spleen raises Wits\nBaby rests\nEveryone else patrols Downtown", sample_state(xp=0))
    assert brief(reading) == "spleen wits; baby rest; spleen downtown; knight downtown; !1"


def test_only_a_problem_with_no_assignment_is_about_xp():
    reading = read("Spleen spends 5 xp on Wits\nBaby spends 9 xp on Wits and rests")
    assert [problem.about_xp for problem in reading.problems] == [True, False]
