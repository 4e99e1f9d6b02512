"""The referee's word."""

from fractions import Fraction

import pytest

from events.mystery_men import rulings
from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded
from events.mystery_men.orders import Order
from events.mystery_men.teams import TeamEdited
from events.mystery_men.turn import CloutChanged, HeroCaptured, XpChanged
from tests.given import after, announced, foe, given, hero, mission, sheet, team
from tests.script import DRAW, attempt, orders, patrol, refusal, resolve, when, wins

THUG = foe("Thug", "1/2/1/1")
HITS = {"*/save/*": 1, "*/damage": 6}


def city(**rules):
    return given(
        team("Reds", hero("Ace", xp=Fraction(3, 2)), hero("Bee", "3/3/4/3"), hero("Gone"), fame=2),
        TeamEdited(sheet("Reds", hero("Ace"), hero("Bee", "3/3/4/3")), "left town", issue=1),
        team("Blues", hero("Cog", "3/4/3/3"), hero("Dot")),
        HeroCaptured("dot"),
        **rules,
    )


def ruled(kind, *fields):
    return kind(*fields, "because", issue=1)


def staged(heroes, rivals=(), foes=(), number=1):
    return rulings.FightStaged(number, heroes, rivals, foes, "a grudge", issue=1, draw=DRAW)


def test_a_ruling_moves_balances_as_far_as_0():
    assert when(city(), ruled(rulings.CloutRuled, "reds", {"fame": -2, "luck": 3})) == [
        CloutChanged("reds", "fame", -2, "ruling"),
        CloutChanged("reds", "luck", 3, "ruling"),
    ]


@pytest.mark.parametrize("change", [Fraction(7, 3), Fraction(-3, 2)])
def test_a_ruling_moves_xp_as_far_as_0(change):
    assert when(city(), ruled(rulings.XpRuled, "ace", change)) == [XpChanged("ace", change, "ruling")]


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        (ruled(rulings.CloutRuled, "reds", {"luck": 1, "fame": -3}), "Reds has 2 Fame, and cannot lose 3"),
        (ruled(rulings.CloutRuled, "tans", {"fame": 1}), 'the team "tans" was never registered'),
        (ruled(rulings.XpRuled, "ace", Fraction(-2)), "Ace has 1.5 XP, and cannot lose 2"),
        (ruled(rulings.XpRuled, "ace", Fraction(1_000_001)), "the XP is past the limit of 1,000,000"),
        (ruled(rulings.XpRuled, "gone", Fraction(1)), "Gone is on no team"),
        (ruled(rulings.BonusRuled, "zed", "save", 1), "zed is on no team"),
        (ruled(rulings.CaptureRuled, "dot"), "Dot is already a captive"),
        (ruled(rulings.ReleaseRuled, "ace"), "Ace is not a captive"),
        (ruled(rulings.AwardRuled, "Best Cape", ("ace", "zed")), 'nobody in the campaign has the id "zed"'),
        (staged(("ace",)), "a fight needs two sides"),
        (staged((), ("cog",)), "a fight needs two sides"),
        (staged(("ace",), ("ace",)), "a hero is in the fight twice"),
        (staged(("ace",), ("zed",)), "zed is on no team"),
    ],
)
def test_an_impossible_ruling_is_refused(ruling, message):
    assert refusal(city(), ruling).message == message


def test_bonuses_add_up_and_lapse_with_the_issue():
    state = after(city(), orders("reds", Order("ace", "publicity", "fame")))
    for amount in (3, -1):
        assert when(state, ruled(rulings.BonusRuled, "ace", "publicity", amount)) == []
    rolled = [resolve(state, {"publicity/ace": 1}, {"escape/dot": 1}).rolls("publicity") for _ in range(2)]
    assert rolled == [[("ace", {"wits": 3, "ruling": 2}, 6)], [("ace", {"wits": 3}, 4)]]


@pytest.mark.parametrize(("roll", "order"), [("patrol", patrol), ("wits-test", attempt)])
@pytest.mark.parametrize(
    ("favoured", "rolled"),
    [("ace", ("ace", {"wits": 3, "ruling": 2}, 6)), ("bee", ("bee", {"wits": 4, "ruling": 2}, 7))],
)
def test_a_bonus_on_a_units_roll_counts_for_the_hero_who_rolls_it(roll, order, favoured, rolled):
    state = after(city(), announced(mission("Heist", wits_test=9)), orders("reds", order("ace"), order("bee")))
    when(state, ruled(rulings.BonusRuled, favoured, roll, 2))
    assert resolve(state, otherwise=wins() | {"*/search/*": 1, "*/wits-test": 1}).rolls(roll) == [rolled]


def test_a_staged_fight_pays_nothing_and_its_damage_heals():
    state = city()
    for number in (1, 2):
        assert when(state, staged(("ace",), ("cog",), number=number), HITS).facts == [
            FightBegan(f"1/fight/{number}", ("ace",), rivals=("cog",)),
            BlowStruck(1, "cog", "ace", 18, 0),
            FightEnded(f"1/fight/{number}", "lost", 1, ("ace",), ("ace",)),
        ]
    assert state.mystery_men == city().mystery_men


def test_a_staged_fight_cannot_use_an_address_again():
    state, fight = city(), staged(("ace",), foes=(THUG,))
    assert when(state, fight, HITS)[-1] == FightEnded("1/fight/1", "won", 1, ("ace",))
    assert refusal(state, fight).message == "the address 1/fight/1 is already used"


def test_a_rival_hero_saves_even_when_foes_do_not():
    outcomes = when(city(foes_save=False), staged(("cog",), ("ace",)), HITS)
    assert outcomes.rolls("save") == [("ace", {}, 1)]


def test_the_world_ends_only_once():
    state = city()
    assert when(state, ruled(rulings.WorldEnded)) == []
    assert refusal(state, ruled(rulings.WorldEnded)).message == "the world has already been destroyed"
