import pytest
from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Order
from projections.mystery_men.order_sets import OrderSet
from tests.games.mystery_men.orders.table import GANG, brief, read, rows, sample_state
from tests.given import announced, hero, mission, team

LAST_ORDERS = (
    Order("mr-spleen", "raise", "focus"),
    Order("mr-spleen", "patrol", "downtown", alone=True),
    Order("achtung-baby", "project", "moon-rocket"),
    Order("silver-knight", "rest"),
)
REPEATS = """
Same as last issue. => spleen downtown alone; baby rocket; knight rest
No changes => spleen downtown alone; baby rocket; knight rest
Baby does the same as last turn => baby rocket
Same as last issue, but Baby rests => spleen downtown alone; knight rest; baby rest
Baby rests. Everyone else: same as last time. => baby rest; spleen downtown alone; knight rest
Same as last issue. Baby raises Wits. => spleen downtown alone; baby rocket; knight rest; baby wits
Same as last issue, but Baby and Knight patrol the Docks => spleen downtown alone; baby docks; knight docks
Same as last issue, with Baby and Knight patrolling the Docks => spleen downtown alone; baby docks; knight docks
Same as last issue for Baby, Spleen rests => baby rocket; spleen rest
Same as last issue for Baby, with Spleen resting => baby rocket; spleen rest
Same as last issue for Spleen and Baby, Knight rests => !1
Same as last issue with Knight resting => !1
Same as last issue: Baby rests => !1
Same as last issue (Baby raises Wits) => !1
Not the same as last issue => !1
"""
ODD_NAMES = """
Dr. No patrols Downtown => dr-no downtown
doctor no rests => dr-no rest
Lady Luck works on Luck => lady-luck luck
Speed Demon raises Speed => speed-demon speed
Wham! Man and Shadow Cat rest => wham-man rest; shadow-cat rest
Cat patrols Shadow Hill => shadow-cat shadow-hill
Cat patrols the Docks => shadow-cat docks
Cat investigates the Docks => !1
Cat investigates the Trouble at the Docks => shadow-cat trouble-at-the-docks
Shadow rests => !1
Cat patrols Downtown with the captain => shadow-cat downtown; captain-storm downtown
Cat hunts the Tyrant with Storm => shadow-cat moon-tyrant; captain-storm moon-tyrant
cat hunts the tyrant with storm => !1
Cat rescues Speed Demon from the Moon Tyrant => shadow-cat moon-tyrant
Cat rescues Lady Luck from the Moon Tyrant => !1
"""


def refusal(text, team=None):
    with pytest.raises(LedgerError) as raised:
        read(text, team=team)
    return raised.value.message


def with_last_orders(orders=LAST_ORDERS):
    state = sample_state()
    state.mystery_men.teams[GANG].last_orders = orders
    return state


@pytest.mark.parametrize(
    "text",
    [
        "The Goodguy Gang\nEveryone rests",
        "Hi, this is the Goodguy Gang. We all rest.",
        "Congratulations, Strike Force Seven!\nSpleen rests",
        "Spleen joins Strike Force Seven against the Pirates",
        "Spleen, Baby and Wolfgirl rest",
    ],
)
def test_the_team_is_told_from_its_heading_or_its_heroes(text):
    assert read(text, team=None).team == GANG


@pytest.mark.parametrize("text", ["", "Everyone rests", "Spleen rests. Wolfgirl rests."])
def test_orders_of_no_clear_team_are_refused(text):
    assert refusal(text) == "cannot tell which team these orders are for"


@pytest.mark.parametrize("heading", ["Amazing Amazers\n", "Orders for the Amazers, issue 1\n", "Amazers: "])
def test_orders_that_claim_to_be_another_teams_are_refused(heading):
    message = refusal(f"{heading}Everyone rests", GANG)
    assert message == "these orders say they are for Amazing Amazers, not Goodguy Gang"


@pytest.mark.parametrize(
    ("text", "issue", "named"),
    [
        ("Spleen rests", 1, False),
        ("Thanks for issue 7!\nSpleen rests", 1, False),
        ("Issue #7\nSpleen rests", 7, True),
        ("Loved issue 6, here are my belated orders for turn seven.\nSpleen rests", 7, True),
        ("For issue 7, Spleen rests", 7, True),
        ("Goodguy Gang, issue 7\nStart over.\nSpleen rests", 7, True),
        ("Spleen rests in issue 1", 1, True),
    ],
)
def test_the_issue_is_reported_as_the_text_names_it(text, issue, named):
    reading = read(text)
    assert (reading.issue, reading.names_issue, brief(reading)) == (issue, named, "spleen rest")


def test_the_limit_counts_bytes():
    assert read("é" * (limits.ORDERS_BYTES // 2)).orders == ()
    assert refusal("é" * (limits.ORDERS_BYTES // 2) + ".", GANG) == "these orders are past the limit of 64 kB"


@pytest.mark.parametrize(
    "text",
    [
        "Start over. Baby rests.",
        "Please disregard my earlier orders, I made a mistake.\nBaby rests",
        "Spleen rests. Let's start over: Baby rests.",
    ],
)
def test_starting_over_withdraws_all_that_came_before(text):
    reading = read(text)
    assert (reading.start_over, brief(reading)) == (True, "baby rest")


@pytest.mark.parametrize(("text", "expected"), rows(REPEATS))
def test_same_as_last_issue_repeats_assignments_and_no_raise(text, expected):
    assert brief(read(text, with_last_orders())) == expected


@pytest.mark.parametrize("orders", [(), (Order("mr-spleen", "mission", "lapsed"),)])
def test_what_cannot_be_repeated_is_a_problem(orders):
    assert brief(read("Same as last issue", with_last_orders(orders))) == "!1"


def test_as_before_is_a_problem_once_orders_have_been_sent():
    state = with_last_orders()
    state.mystery_men.teams[GANG].order_sets.append(OrderSet())
    assert brief(read("Baby rests. Everyone else same as before.", state)) == "baby rest; !1"


def test_a_captive_takes_orders_only_by_name():
    state = sample_state()
    state.mystery_men.heroes["silver-knight"].captured_in = 1
    assert brief(read("Baby rests. Everyone else patrols Downtown.", state)) == "baby rest; spleen downtown"
    assert brief(read("Knight patrols Downtown", state)) == "knight downtown"


def test_a_former_name_still_finds_its_hero():
    state = sample_state()
    state.mystery_men.heroes["mr-spleen"].aliases.append("Gas Giant")
    assert brief(read("Gas Giant rests", state)) == "spleen rest"


@pytest.mark.parametrize(("text", "expected"), rows(ODD_NAMES))
def test_a_name_may_hold_words_that_mean_something_else(text, expected):
    heroes = map(hero, ["Dr. No", "Lady Luck", "Speed Demon", "Wham! Man", "Shadow Cat", "Captain Storm"])
    missions = mission("Trouble at the Docks"), mission("Moon Tyrant", captives=("speed-demon",))
    state = sample_state(team("Oddballs", *(replace(h, xp=9) for h in heroes)), announced(*missions))
    assert brief(read(text, state, "oddballs")) == expected


def test_reading_leaves_the_state_alone():
    state = with_last_orders()
    read("Spleen raises Wits to 5. Same as last issue.", state)
    assert state == with_last_orders()
