import io
import tomllib

import msgspec
import pytest

from events.funnel import Rules
from ledger import Campaign
from ledger.files.blanks import rules_template
from tests.games.funnel.table import PANELS, points, refused, said, statuses


def own_table(campaign, *entries, **options):
    campaign.table.add(io.BytesIO(f'name = "Ours"\nentries = {list(entries)!r}'.encode()), **options)


def test_the_template_holds_the_defaults():
    assert tomllib.loads(rules_template("funnel")) == msgspec.structs.asdict(Rules())


def test_a_hero_has_five_abilities_in_order_and_10_hero_points(game):
    game.draw("Cy", faces=(34, 6, 5, 4, 3, 2))
    hero = next(each for each in game.show().heroes if each.player == "Cy")
    assert msgspec.structs.astuple(hero)[:-1] == ("Combo Ace", "Cy", 6, 5, 4, 3, 2, 10, "in")
    assert hero.power.startswith("three stored moves")


def test_no_hero_comes_twice_in_an_exam_even_across_issues_or_once_eliminated(school, game):
    game.eliminate("Vector", reason="Defeated")
    game.draw("Cy", count=15)
    school.issue.resolve()
    game.draw("Di", count=16)
    assert sorted(points(game)) == sorted(entry.name for entry in school.table.show("hero"))
    assert "has 0 heroes left in this exam" in refused(game.draw, "Di", count=1)


def test_a_typed_number_that_has_come_up_is_refused(game):
    assert refused(game.draw, "Cy", faces=(11, 1, 1, 1, 1, 1)) == "11, Mint, has already come up"
    assert refused(game.draw, "Cy", faces=(2, 1, 1, 1, 1, 1) * 2) == "2, Gray Goo, has already come up"


@pytest.mark.parametrize(
    ("faces", "message"),
    [((2, 1, 1), "needs 6 faces"), ((35, 1, 1, 1, 1, 1), "no face 35"), ((2, 7, 1, 1, 1, 1), "no face 7")],
)
def test_typed_dice_must_fit(game, faces, message):
    assert message in refused(game.draw, "Cy", faces=faces)


def test_a_new_exam_has_the_whole_table_again(school, game):
    game.finish()
    game.start("Resit")
    game.draw("Bob", count=34)
    assert set(points(game).values()) == {10}
    assert len({roll.address for roll in school.rolls()}) == len(school.rolls())


def test_a_table_of_ones_own_gives_no_name_twice_and_no_players_name(school, game):
    own_table(school, "Owl: sees", "The Owl", "Ann", "Referee", "Newt")
    game.finish()
    game.start(table="ours")
    assert "2 heroes left" in refused(game.draw, "Ann")
    game.draw("Ann", count=2)
    assert {name.removeprefix("The ") for name in points(game)} == {"Owl", "Newt"}
    own_table(school, "Newt", "Toad", replace=True)
    assert "enrols Toad" in said(game.draw("Ann", count=1))


def test_a_chosen_hero_takes_the_tables_spelling_and_power(game):
    assert said(game.enrol("bob", "gray  goo")).startswith("Bob enrols Gray Goo: a swarm")
    assert said(game.enrol("Bob", "Static", power="clings")).startswith("Bob enrols Static: clings. SHOW")


@pytest.mark.parametrize(
    ("player", "hero", "message"),
    [
        ("Ann", "the mint", "is taken"),
        ("Ann", "Bob", "is taken"),
        ("Cy", "Cy", "is taken"),
        ("Ann", "Narrator", "is taken"),
        ("Mint", "Owl", "is no player"),
        ("Referee", "Owl", "the referee's name"),
    ],
)
def test_no_two_people_in_an_exam_share_a_name(game, player, hero, message):
    assert message in refused(game.enrol, player, hero)


def test_a_hero_of_another_game_is_the_same_hero(school, game):
    school.story_points.add("The Snake")
    game.enrol("Bob", "Snake")
    assert {"points-sheet", "funnel-hero-enrolled"} <= {entry.kind for entry in school.log(about="Snake")}


def test_the_house_rules_set_the_numbers(school, game):
    for rule in ("starting_hero_points=4", "heroes_per_draw=2", "strip_extra_dice=0", "least_success_face=5"):
        school.rules.set(rule, reason="Ours")
    game.draw("Cy")
    assert sorted(points(game).values()) == [4, 4, 10, 10, 10]
    game.strip("Bank", PANELS)
    assert said(game.roll("Mint", "team", faces=(4, 5, 6))).endswith("2 successes")
    assert "a partial success" in said(game.danger("Mint", "bomb", faces=(4, 5)))


def test_a_player_stands_for_the_heroes_still_in(game):
    game.award(["Ann", "Vector"], 2)
    game.eliminate("Vector", reason="Defeated")
    game.penalty(["Ann", "Bob"], 1, reason="Late")
    assert points(game) == {"Bloodhound": 11, "Mint": 9, "Vector": 12}
    game.eliminate("Bob", reason="Defeated")
    assert refused(game.award, "Bob", 1) == "Bob has no hero left"


@pytest.mark.parametrize(("lost", "status"), [(9, "in"), (10, "eliminated"), (11, "eliminated")])
def test_a_hero_is_out_at_0_or_below(game, lost, status):
    game.penalty("Mint", lost, reason="A trap")
    assert (points(game)["Mint"], statuses(game)["Mint"]) == (10 - lost, status)


def test_the_eliminated_do_nothing_and_earn_nothing(bank):
    bank.propose("Mint", "Freeze it")
    bank.penalty("Mint", 10, reason="A trap")
    assert bank.show().strip.proposals == {}
    for move, *arguments in ((bank.roll, "team"), (bank.award, 5), (bank.take, "bomb"), (bank.propose, "Run")):
        assert refused(move, "Mint", *arguments) == "Mint has been eliminated"


def test_awards_add_up_to_at_most_the_worth_and_a_bonus_is_on_top(bank):
    bank.award("Mint", 3)
    bank.end()
    assert "worth up to 5 Hero Points, and Mint would earn 6" in refused(bank.award, ["Ann", "Mint"], 3)
    bank.award("Mint", 9, bonus=True)
    bank.award("Mint", 2)
    bank.strip("Another", PANELS, sides=[["Mint"]], worth=1)
    bank.award("Mint", 1)
    bank.award("Vector", 4)
    assert points(bank) == {"Mint": 25, "Vector": 14, "Bloodhound": 10}


def test_who_reaches_the_mark_passes_unless_eliminated(game):
    game.award("Ann", 2)
    game.award("Mint", 1)
    game.eliminate("Vector", reason="Defeated")
    assert said(game.finish()) == "The exam is over, and the pass mark is 12. Bloodhound passes. Mint falls short."
    assert statuses(game) == {"Bloodhound": "passed", "Mint": "failed", "Vector": "eliminated"}


def test_the_mark_can_be_set_or_changed_at_the_finish(game):
    assert {hero.status for hero in game.finish(pass_mark=10).table.heroes} == {"passed"}
    game.start()
    assert refused(game.finish) == "the exam has no pass mark"


def test_nothing_is_played_before_an_exam_or_after_it(game):
    assert "is still on" in refused(game.start)
    game.finish()
    moves = ((game.draw, "Ann"), (game.award, "Mint", 1), (game.strip, "Bank", PANELS), (game.page,), (game.finish,))
    assert {refused(*move) for move in moves} == {"exam 1 is over"}
    with Campaign.new("Other", "other.db") as other:
        assert refused(other.funnel.draw, "Ann") == "no exam has started"


def test_every_limit_has_a_refusal(game):
    assert "limit of 100" in refused(game.draw, "Cy", count=101)
    assert "less than 1" in refused(game.draw, "Cy", count=0)
    assert "limit of 200" in refused(game.enrol, "Cy", "x" * 201)
    assert "limit of 500 characters" in refused(game.penalty, "Mint", 1, reason="x" * 501)
    assert "less than 1" in refused(game.award, "Mint", -1)
    assert "limit of 1,000,000 Hero Points" in refused(game.award, "Mint", 999_991)
    assert "limit of 100" in refused(game.strip, "Bank", {"Bomb": 101})
    assert "limit of 50 Panels" in refused(game.strip, "Bank", {f"Door {n}": 1 for n in range(51)})
    game.strip("Bank", {f"Door {n}": 1 for n in range(50)})
    assert "limit of 50 Panels" in refused(game.surprise, "One more")
    assert "limit of 50 Panels" in refused(game.propose, "Mint", "One more")


def test_an_exam_has_a_limit_of_players_and_heroes(game, monkeypatch):
    monkeypatch.setattr("events.limits.PEOPLE_IN_A_GAME", 7)
    assert "limit of 7 players and heroes" in refused(game.draw, "Cy", count=2)
    game.draw("Ann", count=2)
