"""The order of a turn, and what must never matter to it."""

import random
from collections import Counter
from fractions import Fraction
from itertools import groupby

import pytest

from events.dice import Rolled
from events.mystery_men.orders import Order
from events.mystery_men.turn import HeroCaptured, Patrolled, RatingRaised, XpChanged
from events.mystery_men.values import CURRENCIES, RATINGS
from ledger.dice.keyed import KeyedDice
from ledger.rules.decide import decide
from tests.given import DEFAULT_RULES, after, announced, foe, given, hero, mission, project, team
from tests.script import attempt, orders, patrol, resolution, resolve, solo, wins

SEARCH = {"*/search/*": 3}
SWITCHES = {
    "creation_costs": ["schedule", "flat"],
    "missing_orders": ["repeat", "idle"],
    "focus_check": ["five-plus", "roll-under"],
    "crimes_per_district": ["level", "d3"],
    "double_strike": ["pooled", "separate"],
    "foes_save": [True, False],
}
TARGETS = {
    "patrol": ["airport", "downtown", "shadow-hill"],
    "mission": ["heist", "raid"],
    "project": ["rocket"],
    "publicity": CURRENCIES,
    "rest": [""],
}
FLAGS = ("alone", "tipsters", "ignores_life", "racing", "spends_luck")


def test_a_turn_runs_its_phases_in_order_and_pays_at_the_end():
    state = given(team("Reds", *(hero(name, xp=Fraction(4)) for name in "ABCDE"), fortune=1), HeroCaptured("e"))
    resolve(state)
    work = Order("a", "publicity", "fame"), Order("b", "project", "rocket"), attempt("c"), patrol("d", tipsters=True)
    after(state, announced(mission("Heist", fame=1), project("Rocket", 1, fame=1)))
    after(state, orders("reds", *work, Order("d", "raise", "power")))
    outcomes = resolve(state, SEARCH | {"escape/e": 1, "publicity/a": 6, "event/reds": 6}, wins())
    steps = (f"{each.kind} {getattr(each, 'cause', '')}".strip() for each in outcomes.facts)
    assert [step for step, _ in groupby(steps)] == [
        *("orders-played", "xp-spent", "escape-failed", "focus-checked", "clout-changed tipsters"),
        *("crimes-reported", "patrolled", "fight-began", "blow", "fight-ended", "crime-thwarted", "foes-arrested"),
        *("mission-attempted", "attempt-ended", "mission-closed"),
        *("project-advanced", "project-won", "publicity-sought", "random-event"),
        *("clout-changed patrol", "xp-changed patrol", "clout-changed mission", "clout-changed project"),
        *("clout-changed publicity", "clout-changed event", "issue-opened"),
    ]


def second_at_pokey_oaks(other_order, luck):
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), luck=luck),
        orders("reds", patrol("ace", "pokey-oaks-suburbs"), other_order),
        solo("Blue", "3/3/3/3", "patrol", "pokey-oaks-suburbs", luck=1),
        announced(mission("Heist")),
    )
    return [each.team for each in resolve(state, SEARCH, wins()).of(Patrolled) if each.crime is None]


def test_luck_won_in_a_turn_settles_none_of_its_ties():
    assert second_at_pokey_oaks(patrol("bee", "cathedral-heights"), 0) == ["reds"]


def test_luck_spent_in_a_turn_is_gone_before_its_ties():
    assert second_at_pokey_oaks(attempt("bee", spends_luck=True), 1) == ["reds"]


def random_season(seed, shuffle=lambda items: None):
    """The outcomes of each issue of a season, and its last state. `shuffle` reorders all that must not matter."""
    chance = random.Random(seed)

    def mixed(items):
        shuffle(items := list(items))
        return items

    def member(name):
        return hero(name, "/".join(str(chance.randint(1, 5)) for _ in RATINGS))

    def assignment(id):
        action = chance.choices(list(TARGETS), [4, 4, 1, 1, 1])[0]
        return Order(id, action, chance.choice(TARGETS[action]), **{flag: chance.random() < 0.3 for flag in FLAGS})

    rosters = {f"t{t}": [f"h{t}{h}" for h in range(chance.randint(3, 5))] for t in range(5)}
    teams = [team(id, *mixed(map(member, ids))) for id, ids in rosters.items()]
    rules = {key: chance.choice(values) for key, values in SWITCHES.items()}
    state, issues = given(*mixed(teams), districts=dict(mixed(DEFAULT_RULES["districts"].items())), **rules), []
    for _ in range(8):
        captives = tuple(sorted(id for id, each in state.mystery_men.heroes.items() if each.captive))
        heist = mission("Heist", foe("Boss", "8/4/3/3"), foe("Rat", "2/2/2/2"), fame=3, luck=2, mayor=True)
        raid = mission("Raid", foe("Guard", "4/3/3/3"), fortune=3, xp=7, wits_test=7, captives=captives)
        after(state, announced(*mixed([heist, raid, project("Rocket", 9, luck=2)])))
        sets = [
            orders(id, *mixed([*map(assignment, ids), *(Order(h, "raise", chance.choice(RATINGS)) for h in ids)]))
            for id, ids in rosters.items()
            if chance.random() < 0.85
        ]
        before = after(state, *mixed(sets)).copy()
        issues.append(decide(state, resolution(state), KeyedDice(bytes([seed]))))
        assert state == before
        for outcome in issues[-1]:
            season = after(state, outcome).mystery_men
            assert all(amount >= 0 for each in season.teams.values() for amount in each.clout.values())
            assert all(each.xp >= 0 and 0 <= each.neglect <= each.ratings.focus for each in season.heroes.values())
    return issues, state


@pytest.mark.parametrize("seed", range(6))
def test_no_result_depends_on_the_order_of_teams_heroes_lines_missions_or_districts(seed):
    assert random_season(seed, random.Random(seed).shuffle)[0] == random_season(seed)[0]


@pytest.mark.parametrize("seed", range(6, 12))
def test_a_season_rolls_no_address_twice_and_xp_earned_is_xp_spent_plus_xp_held(seed):
    issues, state = random_season(seed)
    outcomes = [outcome for issue in issues for outcome in issue]
    assert set(Counter(each.address for each in outcomes if isinstance(each, Rolled)).values()) == {1}
    earned = sum(each.change for each in outcomes if isinstance(each, XpChanged))
    spent = sum(each.cost for each in outcomes if isinstance(each, RatingRaised))
    assert 0 < spent == earned - sum(each.xp for each in state.mystery_men.heroes.values())
