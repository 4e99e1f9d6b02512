"""The best guess, on the model-labelled messages of tests/samples/messages."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.games.mystery_men.orders.scoring import ASKED, SURE_AND_WRONG, UNCLEAR, labelled, score
from tests.games.mystery_men.orders.table import brief, read, sample_state
from tests.given import SAMPLES, announced, hero, mission, team

CLOCKS = mission("Stopped Clocks", headline="The Clockmaker strikes at noon")
NIGHT = team("Night Shift", hero("Forklift", xp=9), hero("Moth Woman"))


def guessed(reading):
    return brief(replace(reading, orders=reading.guess.orders, problems=()))


def night_shift(text, *missions):
    return read(text, sample_state(NIGHT, announced(*missions or [CLOCKS])), "night-shift")


@pytest.mark.parametrize(
    ("name", "share"), [("everyday", 0.9), ("varied", 0.9), ("fresh", 0.85), ("afterthoughts", 0.6)]
)
def test_most_messages_are_played_or_proposed_rightly_and_none_is_sure_and_wrong(name, share):
    verdicts = Counter(score(*each)[0] for each in labelled(SAMPLES / "messages" / f"{name}.txt"))
    assert verdicts[SURE_AND_WRONG] == 0
    assert 1 - verdicts[ASKED] / (verdicts.total() - verdicts[UNCLEAR]) >= share


@pytest.mark.parametrize("name", ["the Clockmaker", "the Stoped Cloks"])
def test_a_mission_that_is_not_quite_named_is_a_problem_with_a_proposal(name):
    reading = night_shift(f"Everyone goes after {name}.", CLOCKS, mission("Sea Serpent"))
    assert (brief(reading), guessed(reading)) == ("!1", "forklift stopped-clocks; moth-woman stopped-clocks")


def test_nothing_is_proposed_where_a_condition_shares_a_sentence_with_a_name():
    assert read("Baby rests. Spleen hunts the Pirates unless the Amazers do.").guess is None


@pytest.mark.parametrize("afterthought", ["I take it all back.", "On second thoughts, no."])
def test_an_order_that_is_taken_back_leaves_an_empty_proposal(afterthought):
    reading = read(f"Spleen rests. {afterthought}")
    assert (brief(reading), reading.guess.orders) == ("spleen rest", ())


def test_a_guess_names_the_nicknames_that_it_needed():
    reading = read("Spleeny docks, SK rests and saves his xp")
    assert reading.guess.nicknames == (("Spleeny", "mr-spleen"), ("SK", "silver-knight"))
    assert (guessed(reading), reading.guess.saving) == ("spleen docks; knight rest", ("silver-knight",))


def test_a_nickname_in_the_file_is_read_as_the_name():
    nicknamed = team("Night Shift", hero("Forklift", nicknames=("Forky", "Knight")))
    state = sample_state(nicknamed)
    reading = read("forky rests", state, "night-shift")
    assert (brief(reading), reading.is_sure) == ("forklift rest", True)
    assert brief(read("Knight rests", state)) == "knight rest"


def test_a_foe_may_have_the_name_of_the_mission():
    reading = night_shift("Everyone takes the Clockmaker. Forklift engages the Clockmaker.", mission("Clockmaker"))
    assert (brief(reading), reading.is_sure) == ("forklift clockmaker <Clockmaker>; moth-woman clockmaker", True)
    alone = night_shift("Forklift engages the Clockmaker.", mission("Clockmaker"))
    assert (alone.is_sure, guessed(alone)) == (False, "forklift clockmaker <Clockmaker>")


def test_saving_xp_is_part_of_a_reading():
    assert night_shift("Forklift saves his XP and rests.").saving == ("forklift",)
    assert night_shift("Forklift raises Focus. Actually, Forklift saves his XP.").orders == ()
    assert not night_shift("Forklift raises Focus. Forklift saves his XP.").is_sure


@pytest.mark.parametrize("colour", ["saying her rosary as she goes", "waving at everyone"])
def test_a_problem_concerns_only_the_heroes_that_it_orders(colour):
    reading = night_shift(f"Forklift rests. Moth Woman patrols the Airport, {colour}.")
    assert [problem.heroes for problem in reading.problems] == [("moth-woman",)]
