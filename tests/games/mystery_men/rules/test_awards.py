"""The standings and the seven awards."""

from events.mystery_men.rulings import AwardRuled, WorldEnded
from events.mystery_men.teams import TeamEdited, TeamRetired
from events.mystery_men.turn import CloutChanged, CrimeThwarted, FoesArrested, HeroCaptured, RatingRaised
from projections.mystery_men.standings import Award, Standing, awards, standings
from tests.given import given, hero, sheet, team
from tests.script import when

NAMES = [
    "Saved the World",
    "World's Greatest Superheroes",
    "Best Average Rank",
    "America's Greatest Hero",
    "Largest Arrest Record",
    "Mightiest Villain Defeated",
    "Most Effective Street Crime Fighters",
]
SEASON = [
    team("Reds", hero("Ace"), hero("Bee", "2/2/2/4"), fame=9),
    team("Blues", hero("Cog", "1/1/9/1"), fame=1, fortune=6, luck=1),
    team("Tans", hero("Dot", "4/4/1/4"), fame=2, fortune=2, luck=2),
    *(FoesArrested("reds", 3, 8), FoesArrested("reds", 2, 4)),
    *(FoesArrested("blues", 1, 16), FoesArrested("blues", 3, 4)),
    *(CrimeThwarted("airport", "tans"), CrimeThwarted("downtown", "tans"), CrimeThwarted("airport", "reds")),
]


def winners(*events):
    return {award.award: award.winners for award in awards(given(*events))}


def test_the_standings_rank_by_fame_with_the_champion_index_and_the_mean_of_three_ranks():
    assert standings(given(*SEASON)) == [
        Standing(1, "Reds", 9, 0, 0, 13, 2.33),
        Standing(2, "Tans", 2, 2, 2, 10, 1.67),
        Standing(3, "Blues", 1, 6, 1, 17, 2.0),
    ]


def test_each_of_the_seven_awards_has_its_own_measure():
    assert awards(given(*SEASON)) == [
        Award("Saved the World", ["Reds"], "9 Fame"),
        Award("World's Greatest Superheroes", ["Blues"], "Champion Index 17"),
        Award("Best Average Rank", ["Tans"], "mean rank 1.67"),
        Award("America's Greatest Hero", ["Dot"], "ratings total 13"),
        Award("Largest Arrest Record", ["Reds"], "5 beaten"),
        Award("Mightiest Villain Defeated", ["Blues"], "a foe of value 16"),
        Award("Most Effective Street Crime Fighters", ["Tans"], "2 thwarted"),
    ]


def test_equals_share_a_rank_and_the_next_rank_is_skipped():
    state = given(
        team("Reds", hero("Ace"), fame=2), team("Tans", hero("Dot"), fame=1), team("Blues", hero("Cog"), fame=2)
    )
    assert [(row.rank, row.team) for row in standings(state)] == [(1, "Blues"), (1, "Reds"), (3, "Tans")]


def test_ties_are_shared():
    twins = [[team(f"{name}s", hero(name), fame=1), FoesArrested(f"{name.lower()}s", 1, 4)] for name in ("Red", "Blue")]
    found = winners(*twins, CrimeThwarted("airport", "reds"), CrimeThwarted("airport", "blues"))
    assert found == {name: ["Blue", "Red"] if name.endswith("Hero") else ["Blues", "Reds"] for name in NAMES}


def test_the_champion_index_uses_present_balances_and_ratings_captives_included():
    state = given(
        team("Reds", hero("Ace"), hero("Bee"), fame=1, fortune=2, luck=4),
        CloutChanged("reds", "luck", -1, "luck-spent"),
        RatingRaised("bee", "focus", 5, 0),
        HeroCaptured("bee"),
    )
    assert [row.champion_index for row in standings(state)] == [1 + 2 + 3 + 5]


def test_a_departed_hero_counts_for_nothing():
    events = team("Reds", hero("Ace"), hero("Bee", "9/9/9/9")), TeamEdited(sheet("Reds", hero("Ace")), "left", issue=1)
    assert [row.champion_index for row in standings(given(*events))] == [3]
    assert winners(*events)["America's Greatest Hero"] == ["Ace"]


def test_a_retired_team_has_no_rank_and_no_award():
    events = *SEASON, TeamRetired("reds", issue=1), TeamRetired("tans", issue=1)
    assert standings(given(*events)) == [Standing(1, "Blues", 1, 6, 1, 17, 1.0)]
    assert list(winners(*events).values()) == [["Blues"]] * 3 + [["Cog"], ["Blues"], ["Blues"], []]


def test_nobody_holds_a_record_of_nothing():
    assert winners() == {name: [] for name in NAMES}
    assert list(winners(team("Reds", hero("Ace"))).values())[4:] == [[], [], []]


def test_the_referee_can_add_an_award_or_overrule_one():
    state = given(*SEASON)
    for name, winner in (("Best Cape", "bee"), ("Saved the World", "tans")):
        assert when(state, AwardRuled(name, (winner,), "by acclaim", issue=1)) == []
    first, *middle, last = awards(state)
    assert (first, last) == (Award("Saved the World", ["Tans"], "by ruling"), Award("Best Cape", ["Bee"], "by ruling"))
    assert middle == awards(given(*SEASON))[1:]


def test_if_the_world_is_destroyed_everyone_loses():
    state = given(*SEASON, AwardRuled("Best Cape", ("bee",), "by acclaim", issue=1), WorldEnded("a comet", issue=1))
    assert awards(state) == [Award(name, [], "the world was destroyed") for name in (*NAMES, "Best Cape")]
