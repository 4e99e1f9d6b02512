"""Which orders are played, after second thoughts, late mail, amendments and silence."""

from datetime import UTC, datetime, timedelta

import pytest

from events.campaign import RuleSet
from events.mystery_men.orders import Order, OrdersAmended, OrdersLogged, Problem
from events.mystery_men.turn import FocusChecked, OrderFailed, OrdersPlayed
from ledger.files.times import default_deadline
from ledger.games.mystery_men.rules.decide import stirs
from ledger.games.mystery_men.rules.orders import StandingOrders, standing_orders
from ledger.rules.games import turn_stirring
from tests.given import DUE, announced, given, hero, mission, project, team
from tests.script import attempt, message, orders, patrol, refusal, resolve, when

REDS = team("Reds", hero("Ace"), hero("Bee"), hero("Cog"), hero("Dot"))
DAY = timedelta(days=1)
RAISE = Order("ace", "raise", "wits")
UNCLEAR = Problem(1, "Ace and Bee moonwalk.", "cannot tell", heroes=("ace", "bee"))


def amendment(*orders, **more):
    return OrdersAmended("reds", "by phone", orders=orders, issue=1, salt=b"", **more)


def standing(*decisions, state=None):
    state = state or given(REDS)
    for decision in decisions:
        when(state, decision)
    return standing_orders(state, state.mystery_men.teams["reds"])


def veterans(*last, **rules):
    return given(REDS, announced(project("Rocket", 99), mission("Heist")), OrdersPlayed("reds", last), **rules)


def test_a_later_set_replaces_only_the_assignments_of_the_heroes_it_names():
    first, second = message("reds", RAISE, patrol("ace"), patrol("bee")), message("reds", patrol("ace", "downtown"))
    assert standing(first, second).orders == [RAISE, patrol("bee"), patrol("ace", "downtown")]


def test_later_raises_replace_a_heros_earlier_raises_and_leave_the_assignment():
    power = Order("ace", "raise", "power")
    first = message("reds", RAISE, Order("ace", "raise", "focus"), patrol("ace"))
    assert standing(first, message("reds", power)).orders == [patrol("ace"), power]


def test_starting_over_withdraws_earlier_orders_problems_and_notes():
    first = message("reds", patrol("dot"), problems=(UNCLEAR,), notes=("New capes",))
    second = message("reds", patrol("cog"), start_over=True)
    assert standing(first, second) == StandingOrders([patrol("cog")], [], [], silent=False)


def test_a_problem_or_note_sent_twice_is_listed_once():
    sent = message("reds", problems=(UNCLEAR,), notes=("New capes",))
    assert standing(sent, sent) == StandingOrders([], [UNCLEAR], ["New capes"], silent=False)


@pytest.mark.parametrize(
    ("received", "accept", "timing"),
    [
        (None, False, "on-time"),
        (DUE, False, "on-time"),
        (DUE, True, "on-time"),
        (DUE + timedelta(seconds=1), False, "late"),
        (DUE + DAY, True, "accepted-late"),
    ],
)
def test_late_orders_are_recorded_but_neither_played_nor_stirred_in_unless_accepted(received, accept, timing):
    state, used = given(REDS), timing != "late"
    [logged] = when(state, message("reds", patrol("ace"), text="Go.", received=received, accept_late=accept))
    assert logged == OrdersLogged("reds", timing)
    assert standing(state=state) == StandingOrders([patrol("ace")] if used else [], [], [], silent=not used)
    assert (stirs(logged), turn_stirring().texts(state)) == (used, ["Go."] if used else [])


@pytest.mark.parametrize(("today", "due"), [((1, 8), (1, 15)), ((1, 9), (2, 1)), ((1, 25), (2, 1)), ((1, 26), (2, 15))])
def test_the_deadline_defaults_to_the_end_of_the_next_1st_or_15th_a_week_or_more_away(today, due):
    deadline = default_deadline(datetime(2027, *today, 12, tzinfo=UTC), "UTC")
    assert deadline.replace(microsecond=0) == datetime(2027, *due, 23, 59, 59, tzinfo=UTC)


def test_messages_count_in_the_order_of_arrival_not_of_recording():
    newer = message("reds", patrol("ace", "downtown"), received=DUE - DAY)
    older = message("reds", patrol("ace"), received=DUE - 2 * DAY)
    assert standing(newer, older).orders == [patrol("ace", "downtown")]


def test_a_message_with_no_arrival_time_is_the_latest_so_far():
    dated = message("reds", patrol("ace"), received=DUE)
    assert standing(dated, message("reds", patrol("ace", "downtown"))).orders == [patrol("ace", "downtown")]


def test_an_amendment_overrides_what_came_before_it_and_yields_to_what_comes_after():
    first = message("reds", patrol("ace"), patrol("bee"), received=DUE - 2 * DAY)
    amended = amendment(patrol("ace", "downtown"), patrol("bee", "downtown"))
    last = message("reds", Order("bee", "rest"), received=DUE - DAY)
    assert standing(first, amended, last).orders == [patrol("ace", "downtown"), Order("bee", "rest")]


def test_an_amendment_follows_every_message_recorded_before_it_in_whatever_order_they_arrived():
    newer, older = (message("reds", patrol("ace"), received=DUE - days * DAY) for days in (1, 2))
    assert standing(newer, older, amendment(patrol("ace", "downtown"))).orders == [patrol("ace", "downtown")]


def test_a_problem_closes_when_all_its_heroes_have_new_assignments():
    sent = [message("reds", problems=(UNCLEAR,)), message("reds", patrol("ace"))]
    assert [problem.heroes for problem in standing(*sent).problems] == [("bee",)]
    assert standing(*sent, amendment(patrol("bee"))).problems == []


@pytest.mark.parametrize(("about_xp", "wrong", "right"), [(True, patrol("ace"), RAISE), (False, RAISE, patrol("ace"))])
def test_only_a_raise_closes_a_problem_about_xp_and_only_an_assignment_any_other(about_xp, wrong, right):
    problem = Problem(1, "Ace does a thing.", "cannot tell", heroes=("ace",), about_xp=about_xp)
    assert standing(message("reds", problems=(problem,)), message("reds", wrong)).problems == [problem]
    assert standing(message("reds", problems=(problem,)), message("reds", right)).problems == []


def test_a_problem_about_nobody_stays_until_the_referee_settles_it():
    problem = Problem(1, "Zed rests.", "no such hero")
    sent = [message("reds", problems=(problem, UNCLEAR)), message("reds", patrol("cog"))]
    assert standing(*sent).problems == [problem, UNCLEAR]
    assert standing(*sent, amendment(settles=("Zed rests.",))).problems == [UNCLEAR]


def test_a_silent_team_repeats_patrols_projects_and_publicity_and_spends_nothing():
    work, talk = Order("bee", "project", "rocket"), Order("cog", "publicity", "fame")
    state = veterans(RAISE, patrol("ace", alone=True, tipsters=True, ignores_life=True), work, talk, attempt("dot"))
    repeated = [patrol("ace", alone=True), work, talk]
    assert standing(state=state) == StandingOrders(repeated, [], [], silent=True, repeated=repeated)


def test_under_idle_a_silent_team_rests():
    outcomes = resolve(veterans(patrol("ace"), missing_orders="idle"))
    assert outcomes.of(OrdersPlayed, FocusChecked) == [OrdersPlayed("reds", (), silent=True)]


def test_a_team_goes_on_repeating_for_as_long_as_it_is_silent():
    work = Order("bee", "project", "rocket")
    state = given(REDS, announced(project("Rocket", 99)), orders("reds", work))
    played = [resolve(state).of(OrdersPlayed) for _ in range(3)]
    assert played == [[OrdersPlayed("reds", (work,), silent)] for silent in (False, True, True)]


def test_nothing_is_repeated_for_a_departed_hero_or_a_target_that_is_gone():
    state = veterans(patrol("zed"), patrol("ace", "atlantis"), Order("bee", "project", "sea-wall"))
    assert standing(state=state).orders == []


@pytest.mark.parametrize(
    ("sent", "silent"),
    [({"notes": ("Hello",)}, True), ({"problems": (UNCLEAR,)}, False), ({"start_over": True}, False)],
)
def test_a_note_alone_leaves_a_team_silent_but_a_problem_or_a_fresh_start_does_not(sent, silent):
    result = standing(message("reds", **sent), state=veterans(patrol("cog")))
    assert (result.silent, result.orders) == (silent, [patrol("cog")] if silent else [])


def test_a_team_that_writes_repeats_nothing():
    assert standing(message("reds", patrol("bee")), state=veterans(patrol("ace"))).orders == [patrol("bee")]


def test_an_amendment_for_a_silent_team_changes_the_orders_that_it_repeats():
    result = standing(amendment(patrol("ace", "downtown")), state=veterans(patrol("ace"), patrol("bee")))
    assert result.orders == [patrol("bee"), patrol("ace", "downtown")]


def test_an_order_whose_target_is_gone_fails_and_the_hero_rests():
    sent = [patrol("ace"), attempt("bee"), Order("cog", "project", "rocket")]
    state = given(REDS, orders("reds", *sent))
    when(state, RuleSet("districts.airport", False, "fog", issue=1))
    assert resolve(state).of(OrderFailed, FocusChecked) == [OrderFailed(order, "no-such-target") for order in sent]


def test_orders_and_amendments_need_a_registered_team_and_the_open_issue():
    assert refusal(given(), message("reds")).message == 'the team "reds" was never registered'
    assert refusal(given(), amendment()).message == 'the team "reds" was never registered'
    assert refusal(given(REDS), message("reds", issue=2)).message == "it is for issue 2, and issue 1 is open"
