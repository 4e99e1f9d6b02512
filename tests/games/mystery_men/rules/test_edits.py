"""Editing, retiring and bringing back a team."""

from fractions import Fraction

from msgspec.structs import replace

from events.campaign import IssueOpened
from events.mystery_men.teams import RatingCorrected, TeamEdited, TeamRetired, TeamReturned
from events.mystery_men.turn import CloutChanged, OrderFailed, OrdersPlayed, RatingRaised, XpChanged
from tests.given import COMMITMENT, DUE, given, hero, ratings, sheet, team
from tests.script import message, orders, patrol, refusal, resolve, when

ACE = hero("Ace", xp=Fraction(5))


def played():
    """Since its sheet was filed, the team has won 3 Fame and Ace has bought Power 4."""
    return given(
        team("Reds", ACE, hero("Bee"), fame=2),
        team("Blues", hero("Wolfgirl")),
        CloutChanged("reds", "fame", 3, "patrol"),
        RatingRaised("ace", "power", 4, 4),
    )


def edit(filed, exact=False):
    return TeamEdited(filed, "a slip", exact=exact, issue=1)


def test_a_number_unchanged_on_the_sheet_keeps_what_play_made_of_it():
    state = played()
    assert when(state, edit(sheet("Reds", ACE, hero("Bee"), fame=2))) == []
    ace = state.mystery_men.heroes["ace"]
    assert (ace.ratings, ace.xp, state.mystery_men.teams["reds"].clout["fame"]) == (ratings("4/3/3/3"), 1, 5)


def test_a_number_changed_on_the_sheet_becomes_the_present_number():
    assert when(played(), edit(sheet("Reds", hero("Ace", "3/9/3/3", xp=Fraction(3)), hero("Bee"), fame=1))) == [
        CloutChanged("reds", "fame", -4, "edit"),
        RatingCorrected("ace", "speed", 9),
        XpChanged("ace", Fraction(2), "edit"),
    ]


def test_an_exact_edit_sets_every_number_that_the_sheet_gives():
    assert when(played(), edit(sheet("Reds", ACE, hero("Bee"), fame=2), exact=True)) == [
        CloutChanged("reds", "fame", -3, "edit"),
        RatingCorrected("ace", "power", 3),
        XpChanged("ace", Fraction(4), "edit"),
    ]


def test_even_an_exact_edit_leaves_balances_and_xp_that_the_sheet_omits():
    assert when(played(), edit(sheet("Reds", hero("Ace", "4/3/3/3"), hero("Bee")), exact=True)) == []


def test_a_new_member_is_not_held_to_the_creation_costs():
    state = played()
    filed = sheet("Reds", ACE, hero("Bee"), hero("Cog", "9/9/9/9", xp=Fraction(2)))
    assert when(state, edit(filed)) == [XpChanged("cog", Fraction(2), "edit")]
    assert state.mystery_men.heroes["cog"].ratings == ratings("9/9/9/9")


def test_a_rename_keeps_the_id_and_reserves_the_old_name():
    state = played()
    for name in ("Captain Ace", "Major Ace"):
        assert when(state, edit(replace(sheet("Reds", replace(ACE, name=name)), name="Scarlets"))) == []
    assert state.mystery_men.hero_names()["ace"] == ["Major Ace", "Ace", "Captain Ace"]
    assert state.mystery_men.team_names()["reds"] == ["Scarlets", "Reds"]
    error = refusal(state, edit(sheet("Blues", hero("Captain Ace"))))
    assert error.message == 'the name "Captain Ace" is taken by Major Ace of Scarlets'


def test_a_rename_cannot_take_a_teammates_old_name():
    error = refusal(played(), edit(sheet("Reds", replace(ACE, name="Bee"))))
    assert error.message == 'the name "Bee" is taken by Bee of Reds'


def test_a_hero_left_off_the_sheet_departs_and_orders_for_that_hero_fail():
    state = given(team("Reds", hero("Ace"), hero("Bee")), orders("reds", patrol("bee")))
    when(state, edit(sheet("Reds", hero("Ace"))))
    assert resolve(state).of(OrderFailed) == [OrderFailed(patrol("bee"), "no-such-hero")]


def test_another_team_may_take_on_a_hero_only_after_the_departure_and_gets_what_the_hero_earned():
    state, signing = played(), edit(sheet("Blues", hero("Wolfgirl"), ACE))
    assert refusal(state, signing).message == 'the name "Ace" is taken by Ace of Reds'
    when(state, edit(sheet("Reds", hero("Bee"))))
    assert when(state, signing) == []
    ace = state.mystery_men.heroes["ace"]
    assert (ace.team, ace.departed, ace.ratings, ace.xp) == ("blues", False, ratings("4/3/3/3"), 1)


def test_an_edit_needs_a_registered_team_and_a_hero():
    assert refusal(played(), edit(sheet("Greens", hero("Cog")))).message == 'the team "greens" was never registered'
    assert refusal(played(), edit(sheet("Reds"))).message == "a team needs a hero, and the limit is 50"


def test_a_retired_team_sits_out_the_turn_and_sends_no_orders():
    state = given(team("Reds", hero("Ace")), orders("reds", patrol("ace")))
    assert when(state, TeamRetired("reds", issue=1)) == []
    assert refusal(state, message("reds")).message == "Reds has retired"
    assert refusal(state, TeamRetired("reds", issue=1)).message == "Reds has retired"
    assert resolve(state) == [IssueOpened(2, COMMITMENT, DUE)]


def test_a_team_comes_back_with_what_it_had():
    state = given(team("Reds", hero("Ace"), fame=2))
    assert refusal(state, TeamReturned("reds", issue=1)).message == "Reds has not retired"
    when(state, TeamRetired("reds", issue=1))
    assert when(state, TeamReturned("reds", issue=1)) == []
    assert resolve(state).of(OrdersPlayed) == [OrdersPlayed("reds", (), silent=True)]
    assert state.mystery_men.teams["reds"].clout["fame"] == 2
