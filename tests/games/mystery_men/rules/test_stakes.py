"""Missions that cost something if nobody wins, that need a project, or whose foes have specialities."""

import pytest
from msgspec.structs import replace

from events.mystery_men.orders import Order
from events.mystery_men.turn import CloutChanged, MissionAttempted, MissionClosed, OrderFailed, WorldDestroyed
from events.mystery_men.values import Clout, Speciality
from projections.mystery_men.standings import awards
from tests.given import after, announced, foe, given, hero, mission, project, team
from tests.script import attempt, brawl, loses, orders, resolve, solo, wins

BOSS = foe("Boss", "3/2/3/3")


def changes(outcomes):
    return [(each.team, each.currency, each.change, each.cause) for each in outcomes.of(CloutChanged)]


def test_if_nobody_wins_every_team_pays_the_cost_as_far_as_it_can():
    state = given(
        solo("Red", "3/3/3/3", "mission", "heist", fame=5, luck=1),
        team("Blues", hero("Blue"), fame=1),
        team("Greens", hero("Green")),
        announced(mission("Heist", BOSS, fame=3, cost=Clout(fame=2, luck=1))),
    )
    assert changes(resolve(state, {"*/capture/*": 6}, loses())) == [
        ("blues", "fame", -1, "mission-lost"),
        ("reds", "fame", -2, "mission-lost"),
        ("reds", "luck", -1, "mission-lost"),
    ]


def test_the_cost_comes_out_of_the_turns_rewards_too():
    state = given(solo("Red", "3/3/3/3", "mission", "heist"), announced(
        mission("Flood", BOSS, cost=Clout(fame=2)), mission("Heist", fame=3)
    ))  # fmt: skip
    assert changes(resolve(state)) == [("reds", "fame", 3, "mission"), ("reds", "fame", -2, "mission-lost")]


def test_a_win_spares_every_team_and_the_world():
    state = given(
        solo("Red", "3/3/3/3", "mission", "heist"),
        team("Blues", hero("Blue"), fame=4),
        announced(mission("Heist", BOSS, cost=Clout(fame=2), ends_world=True)),
    )
    assert resolve(state, otherwise=wins()).of(CloutChanged, WorldDestroyed) == []
    assert not state.mystery_men.world_ended


def test_the_world_ends_once_and_everyone_loses():
    doomed = [mission(name, BOSS, ends_world=True) for name in ("Comet", "Flood")]
    state = given(team("Reds", hero("Red"), fame=4), announced(*doomed))
    assert any(award.winners for award in awards(state))
    assert resolve(state).of(WorldDestroyed) == [WorldDestroyed("comet")]
    assert not any(award.winners for award in awards(state))


def with_a_rocket(*sent):
    """The Reds finished the Rocket last issue, and the Heist needs it."""
    state = given(
        solo("Red", "3/3/3/3", "project", "rocket", luck=1),
        team("Blues", hero("Blue"), luck=1),
        announced(project("Rocket", 3)),
    )
    resolve(state)
    given_orders = {order.hero: order for order in (Order("red", "rest"), *sent)}
    return after(
        state,
        announced(mission("Heist", fame=2, needs="rocket")),
        *(orders(f"{id}s", order) for id, order in given_orders.items()),
    )


def test_a_team_that_cooperates_rides_in_anothers_rocket():
    outcomes = resolve(with_a_rocket(attempt("red"), attempt("blue")))
    assert outcomes.of(OrderFailed, MissionClosed) == [MissionClosed("heist", ("blues", "reds"))]


@pytest.mark.parametrize("flag", ["racing", "spends_luck"])
@pytest.mark.parametrize("loner", ["red", "blue"])
def test_no_team_rides_along_if_either_goes_it_alone(flag, loner):
    red, blue = (attempt(id, **{flag: id == loner}) for id in ("red", "blue"))
    outcomes = resolve(with_a_rocket(red, blue))
    assert outcomes.of(OrderFailed, MissionClosed) == [
        OrderFailed(blue, "no-project"),
        MissionClosed("heist", ("reds",)),
    ]


def test_a_project_finished_in_the_same_issue_comes_too_late():
    state = given(
        team("Reds", hero("Red"), hero("Rose")),
        orders("reds", attempt("red"), Order("rose", "project", "rocket")),
        announced(project("Rocket", 3), mission("Heist", needs="rocket")),
    )
    assert resolve(state).of(OrderFailed, MissionAttempted) == [OrderFailed(attempt("red"), "no-project")]


def test_a_foes_speciality_counts_both_ways():
    boss = replace(foe("Boss", "3/3/3/3"), speciality=Speciality("Machine", "fire", 2))
    state = given(team("Reds", hero("Red", tags=("machine", "fire"))))
    dice = {"*/save/*": 1, "*/damage": 1, "*/initiative/red": 90, "*/initiative/*": 10}
    assert brawl(state, ["red"], [boss], otherwise=dice).rolls("damage")[:2] == [
        ("red", {"vulnerability": 2}, 5),
        ("foe.boss", {"speciality": 2}, 5),
    ]
