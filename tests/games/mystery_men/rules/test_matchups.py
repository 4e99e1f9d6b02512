"""Who fights whom."""

import pytest

from events.mystery_men.fights import BlowStruck
from tests.given import foe, given, hero, team
from tests.script import IN_TURN, brawl

HITS = {"*/save/*": 1, "*/damage": 1, "*/initiative/*": IN_TURN}
X, Y = "foe.x", "foe.y"


def melee(heroes, foes, script=None, luck=None, engagements=None, **rules):
    """Heroes and foes by Speed, all with Power 3. Each hero has a team, and each blow does 1 a die."""
    teams = [
        team(f"Team {id}", hero(id, f"3/{speed}/3/3"), luck=(luck or {}).get(id, 0)) for id, speed in heroes.items()
    ]
    gang = [foe(name, f"3/{speed}/3/3") for name, speed in foes.items()]
    return brawl(given(*teams, **{"round_limit": 1} | rules), list(heroes), gang, script, HITS, engagements=engagements)


def pairs(outcomes, round=1):
    """Each blow of a round, with a + where the attacker is reinforcing."""
    return [
        f"{blow.attacker}{'+' * blow.reinforcing} {blow.target}".replace("foe.", "")
        for blow in outcomes.of(BlowStruck)
        if blow.round == round
    ]


@pytest.mark.parametrize(("face", "blows"), [(1, ["a x", "b y", "x a", "y b"]), (2, ["a y", "b x", "x b", "y a"])])
def test_fighters_pair_off_by_roll(face, blows):
    assert pairs(melee({"a": 9, "b": 8}, {"x": 7, "y": 6}, {"f/matchup/foe.x": face})) == blows


def test_an_ordered_engagement_needs_no_roll():
    outcomes = melee({"a": 9, "b": 8}, {"x": 7, "y": 6}, engagements={"a": [Y]})
    assert pairs(outcomes) == ["a y", "b x", "x b", "y a"]


def test_two_heroes_ordered_onto_one_foe_both_engage_it_and_the_other_foe_reinforces():
    script = {"f/round-1/foe.x/target": 2}
    outcomes = melee({"a": 9, "b": 8}, {"x": 7, "y": 6}, script, engagements={"a": [X], "b": [X]})
    assert pairs(outcomes) == ["a x", "b x", "x b", "y+ a"]


def test_heroes_ordered_onto_one_kind_of_foe_spread_over_them():
    outcomes = melee({"a": 9, "b": 8}, {"x": 7, "y": 6}, {"f/matchup/a": 2}, engagements={"a": [X, Y], "b": [X, Y]})
    assert pairs(outcomes) == ["a y", "b x", "x b", "y a"]


@pytest.mark.parametrize(
    ("speed", "rules", "blows"),
    [
        (9, {}, ["b+ x", "x a", "a x"]),
        (7, {}, ["x a", "b+ x", "a x"]),
        (7, {"reinforcement_penalty": 0}, ["b+ x", "x a", "a x"]),
    ],
)
def test_a_fighter_left_over_reinforces_at_2_less_speed(speed, rules, blows):
    assert pairs(melee({"a": 4, "b": speed}, {"x": 6}, {"f/matchup/foe.x": 1}, **rules)) == blows


@pytest.mark.parametrize(("speed", "damage"), [(5, [3, 6]), (6, [6, 6])])
def test_the_penalty_counts_for_doubling_and_lasts_one_round(speed, damage):
    outcomes = melee({"a": 1, "b": speed}, {"x": 2}, {"f/matchup/foe.x": 1}, round_limit=2)
    blows = [blow for blow in outcomes.of(BlowStruck) if blow.attacker == "b"]
    assert [(blow.damage, blow.reinforcing) for blow in blows] == [(damage[0], True), (damage[1], False)]


def test_the_penalty_does_not_touch_saves():
    outcomes = melee({"a": 4}, {"x": 3, "y": 3}, {"f/matchup/a": 1})
    assert outcomes.rolls("save") == [(X, {}, 1), ("a", {"speed-lead": 1}, 2), ("a", {"speed-lead": 1}, 2)]


def test_reinforcements_go_to_the_least_engaged_enemy():
    script = {"f/matchup/foe.x": 1, "f/matchup/foe.y": 1, "f/round-1/c/target": 2}
    outcomes = melee({"a": 9, "b": 8, "c": 9, "d": 8}, {"x": 5, "y": 5}, script)
    assert pairs(outcomes) == ["a x", "b y", "c+ y", "d+ x", "x a", "y b"]


def test_a_fighter_whose_target_has_fallen_turns_on_an_attacker_with_no_penalty():
    outcomes = melee({"a": 5}, {"x": 4, "y": 3}, {"f/matchup/a": 1, "f/round-1/a/damage": 6}, round_limit=2)
    assert (pairs(outcomes), pairs(outcomes, 2)) == (["a x", "y+ a"], ["a y", "y a"])


def test_a_fighter_with_no_target_and_no_attacker_reinforces_in_the_next_round():
    script = {"f/matchup/foe.x": 1, "f/round-1/a/damage": 6}
    outcomes = melee({"a": 9, "b": 8}, {"x": 7, "y": 6}, script, round_limit=2)
    assert (pairs(outcomes), pairs(outcomes, 2)) == (["a x", "b y", "y b"], ["b y", "a+ y", "y b"])


def test_a_fighter_whose_target_falls_earlier_in_the_round_loses_the_blow():
    script = {"f/matchup/foe.x": 1, "f/matchup/foe.y": 1, "f/round-1/c/target": 1, "f/round-1/a/damage": 6}
    assert pairs(melee({"a": 9, "b": 8, "c": 7}, {"x": 7, "y": 6}, script)) == ["a x", "b y", "y b"]


def test_a_foe_choosing_between_teams_takes_the_one_with_less_luck():
    assert pairs(melee({"a": 9, "b": 8}, {"x": 5}, luck={"a": 2, "b": 1})) == ["b x", "a+ x", "x b"]


def test_the_mightiest_foe_chooses_first():
    assert pairs(melee({"a": 9, "b": 8}, {"x": 6, "y": 7}, luck={"a": 1})) == ["a x", "b y", "y b", "x a"]


def test_a_reinforcing_foe_also_takes_the_team_with_less_luck():
    outcomes = melee({"a": 9, "b": 8}, {"x": 7, "y": 6, "z": 5}, {"f/matchup/*": 1}, luck={"a": 1})
    assert pairs(outcomes) == ["a x", "b y", "x a", "y b", "z+ b"]


def test_a_rivals_luck_is_no_shelter_among_foes_who_have_no_team():
    state = given(team("Reds", hero("a", "3/9/3/3")), team("Blues", hero("b", "3/8/3/3"), luck=1), round_limit=1)
    outcomes = brawl(state, ["a"], [foe("x", "3/7/3/3")], {"f/matchup/a": 1}, HITS, rivals=["b"])
    assert pairs(outcomes) == ["a b", "b a", "x+ a"]


def test_the_winners_of_two_pairs_both_reinforce_slowed_for_doubling_but_not_for_saves():
    script = {"f/matchup/foe.y": 2, "f/round-1/*/damage": 6}
    outcomes = melee({"a": 6, "b": 2}, {"x": 3, "y": 4}, script, round_limit=2)
    assert outcomes.of(BlowStruck)[2:] == [
        BlowStruck(2, "a", Y, 6, 9, doubled=True, reinforcing=True),
        BlowStruck(2, Y, "a", 3, 12, reinforcing=True),
    ]
    assert outcomes.rolls("save")[-1] == ("a", {"speed-lead": 2}, 3)
