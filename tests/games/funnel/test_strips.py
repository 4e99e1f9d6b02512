import pytest

from tests.games.funnel.table import PANELS, costs, give, hands, panel, points, refused, said


def test_the_bank_robbery_ends_on_13_hero_points(game):
    game.penalty("Bloodhound", 3, reason="A trap on the obstacle course")
    game.strip("Bank robbery", dict.fromkeys(PANELS, 1), sides=[["Bloodhound"]], worth=5)
    game.roll("Bloodhound", "TEAM", faces=(4, 6, 1, 2, 5))
    assert hands(game) == {"Bloodhound": 3}
    game.take("Bloodhound", "hostages")
    assert hands(game) == {"Bloodhound": 2}
    game.cost("robbers", 2)
    game.page()
    assert (panel(game, "bomb").cost, panel(game, "robbers").cost) == (1, 2)
    game.propose("Bloodhound", "Throw it at the van")
    game.allow("throw", 2, covers=["bomb", "robbers"])
    game.take("Bloodhound", "throw")
    assert hands(game) == {"Bloodhound": 0}
    game.surprise("A supervillain", undoes=["robbers"])
    game.page()
    assert refused(game.take, "Bloodhound", "supervillain").endswith("costs 1, and Bloodhound has 0 successes")
    assert "Bloodhound completed 2 of 3 Panels, and 0 of 1 Surprise Panel." in said(game.end())
    game.award("Bloodhound", 3)
    game.award("Bloodhound", 3, bonus=True, reason="Teamwork")
    assert points(game)["Bloodhound"] == 13


@pytest.mark.parametrize(("ability", "dice"), [("Showmanship", 4), ("team", 5), ("WILL", 6), ("tech", 7), ("exam", 3)])
def test_a_roll_is_the_ability_and_two_more_dice(school, bank, ability, dice):
    assert refused(bank.roll, "Mint", ability, faces=[6] * (dice + 1)).startswith(f"the roll needs {dice} faces")
    bank.roll("Mint", ability)
    roll = school.rolls()[-1]
    assert (roll.address, len(roll.dice)) == ("1/funnel/exam-1/strip-1/mint/successes", dice)
    assert hands(bank)["Mint"] == roll.total == sum(die.face >= 4 for die in roll.dice)


def test_one_roll_a_strip_and_one_panel_a_page(school, bank):
    assert refused(bank.take, "Mint", "bomb") == "Mint has not rolled for Strip 1"
    give(bank, Mint=6)
    bank.take("Mint", "bomb")
    for move in (bank.take, bank.danger):
        assert refused(move, "Mint", "robbers") == "Mint has already had a Panel on Page 1"
    school.issue.resolve()
    bank.page()
    assert refused(bank.roll, "Mint", "tech") == "Mint has already rolled for Strip 1"
    bank.take("Mint", "robbers")
    assert hands(bank)["Mint"] == 1
    bank.end()
    assert refused(bank.take, "Mint", "hostages") == "Strip 1 is over"
    bank.strip("Next", PANELS)
    assert hands(bank)["Mint"] is None


def test_a_panel_must_be_paid_for(bank):
    give(bank, Mint=2, Vector=1)
    assert refused(bank.take, "Mint", "bomb") == '"Defuse the bomb" costs 3, and Mint has 2 successes'
    assert "costs 2 as a Danger Panel, and Vector has 1 success" in refused(bank.danger, "Vector", "bomb")


def test_a_team_completes_each_panel_once(bank):
    give(bank, Mint=2, Vector=2)
    bank.take("Mint", "robbers")
    assert refused(bank.take, "Vector", "robbers") == 'Mint has already completed "Stop the robbers"'
    assert refused(bank.cost, "robbers", 1) == '"Stop the robbers" is not open'
    assert "already a Panel" in refused(bank.panel, "stop the ROBBERS")


def test_changes_wait_for_the_next_page_once_someone_has_acted(bank):
    give(bank, Mint=6, Vector=6, Bloodhound=6)
    bank.cost("bomb", 2)
    assert costs(bank, "bomb") == (2, 2)
    bank.take("Mint", "hostages")
    bank.cost("bomb", 5)
    bank.close("robbers")
    bank.surprise("Ambush", 1)
    assert [costs(bank, word) for word in ("bomb", "robbers", "Ambush")] == [(2, 5), (2, None), (None, 1)]
    assert refused(bank.take, "Vector", "ambush") == '"Ambush" is not open to Vector until the next Page'
    bank.page()
    assert refused(bank.take, "Vector", "robbers") == '"Stop the robbers" is not open to Vector'
    bank.panel("stop the robbers", 4)
    bank.take("Vector", "bomb")
    bank.take("Bloodhound", "robbers")
    assert hands(bank) == {"Bloodhound": 2, "Vector": 1, "Mint": 5}


def test_a_page_keeps_its_costs_for_those_who_act_later(bank):
    give(bank, Mint=1, Vector=2)
    bank.take("Mint", "hostages")
    bank.cost("robbers", 9)
    bank.take("Vector", "robbers")
    assert bank.page().table.strip.sides[0].panels[2].done_by == "Vector"


@pytest.mark.parametrize(("cost", "half"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_a_danger_panel_costs_half_rounded_up_whatever_comes_of_it(bank, cost, half):
    give(bank, Mint=3)
    bank.cost("bomb", cost)
    bank.danger("Mint", "bomb", faces=(3, 3))
    assert (hands(bank)["Mint"], panel(bank, "bomb").done_by) == (3 - half, None)


def test_two_fours_are_a_full_success(bank):
    give(bank, Mint=2)
    bank.danger("Mint", "bomb", faces=(4, 4))
    assert panel(bank, "bomb").done_by == "Mint"
    assert refused(bank.judge, "Mint", done=False) == "Mint has no partial success to judge"


@pytest.mark.parametrize(("done", "by"), [(True, "Mint"), (False, None)])
def test_a_partial_success_is_judged_before_the_page_ends(bank, done, by):
    give(bank, Mint=2)
    assert bank.danger("Mint", "bomb", faces=(4, 3)).next == "the referee judges the partial success of Mint."
    assert all("has not been judged" in refused(move) for move in (bank.page, bank.end))
    bank.judge("Mint", done=done)
    bank.page()
    assert panel(bank, "bomb").done_by == by


def test_a_proposal_is_no_panel_until_it_is_allowed(bank):
    give(bank, Mint=2, Vector=1)
    bank.take("Vector", "hostages")
    bank.propose("Mint", "Freeze it")
    assert "no Panel is called" in refused(bank.take, "Mint", "freeze")
    assert "has been proposed" in refused(bank.propose, "Vector", "freeze it")
    assert "cannot be covered" in refused(bank.allow, "freeze", 1, covers=["hostages"])
    bank.decline("freeze")
    assert "no proposed Panel" in refused(bank.allow, "freeze", 1)
    bank.propose("Mint", "Freeze it")
    bank.allow("freeze", 2)
    bank.take("Mint", "freeze")
    assert "completed 2 of 4 Panels." in said(bank.end())


def test_a_panel_covers_what_its_covered_panels_cover(bank):
    give(bank, Mint=1)
    for name, covered in (("Freeze it", "bomb"), ("Blizzard", "freeze")):
        bank.propose("Mint", name)
        bank.allow(name, 1, covers=[covered])
    bank.take("Mint", "blizzard")
    assert panel(bank, "bomb").done_by == "Mint"


def test_only_what_is_done_can_be_undone(bank):
    assert "cannot be undone" in refused(bank.surprise, "Ambush", undoes=["bomb"])


def test_alone_each_hero_has_every_panel_at_its_own_cost(game):
    game.strip("Race", PANELS, mode="solo")
    give(game, Bloodhound=3, Vector=3, Mint=3)
    game.take("Mint", "hostages")
    game.take("Vector", "hostages")
    assert said(game.cost("hostages", 2)) == '"Rescue the hostages" costs 2 for Bloodhound from the next Page'
    game.cost("bomb", 4, for_=["Mint"])
    game.propose("Mint", "Skate")
    game.allow("skate", 1)
    assert "is everyone's" in refused(game.page, for_=["Mint"])
    game.page()
    assert [panel(game, "bomb", side).cost for side in range(3)] == [3, 3, 4]
    assert "no Panel is called" in refused(game.take, "Vector", "skate")


def test_sides_have_pages_in_turn(game):
    game.strip("Flag", PANELS, sides=[["Ann"], ["Bob"]])
    give(game, Bloodhound=1, Vector=0, Mint=6)
    assert refused(game.take, "Mint", "bomb") == "Page 1 is for the side of Bloodhound, not of Mint"
    assert said(game.page()) == "Page 2 opens for Mint"
    game.take("Mint", "hostages")
    assert said(game.page()) == "Page 3 opens for Bloodhound and Vector"
    game.take("Bloodhound", "hostages")
    game.page()
    # Ann's heroes have nothing left to spend.
    assert said(game.page()) == "Page 5 opens for Mint"
    assert said(game.page(for_=["Vector"])) == "Page 6 opens for Bloodhound and Vector"


def test_in_a_free_for_all_each_hero_is_a_side(game):
    game.strip("Brawl", PANELS, sides=[["Mint", "Vector"]], mode="free-for-all")
    assert [(side.heroes[0].hero, side.has_page) for side in game.show().strip.sides] == [
        ("Mint", True),
        ("Vector", False),
    ]
    assert refused(game.roll, "Bloodhound", "team") == "Bloodhound is not in Strip 1"
    assert refused(game.close, "bomb", for_=["Bloodhound"]) == "Strip 1 has no side with Bloodhound"


def test_a_strip_must_make_sense(game):
    assert refused(game.strip, "Bank", {}) == "the Strip has no Panel"
    assert refused(game.strip, "Bank", {"The bomb": 1, "bomb": 2}) == 'there is already a Panel "The bomb"'
    assert refused(game.strip, "Bank", PANELS, sides=[["Ann"], ["Vector"]]) == "Vector is named twice"
    assert refused(game.strip, "Bank", PANELS, sides=[["Ann"], []]) == "no hero is named"
    assert "each hero is a side" in refused(game.strip, "Bank", PANELS, sides=[["Ann"], ["Bob"]], mode="solo")
    assert "no mode" in refused(game.strip, "Bank", PANELS, mode="duel")
    game.strip("Bank", PANELS)
    assert all("is still open" in refused(*move) for move in ((game.strip, "Other", PANELS), (game.finish,)))


def test_each_move_says_whose_is_next(game):
    assert (
        game.strip("Bank", {"Bomb": 2, "Van": 4}, sides=[["Ann"]]).next == "Bloodhound and Vector roll for the Strip."
    )
    give(game, Bloodhound=4, Vector=0)
    assert game.show().next == "Bloodhound (4 successes) may take a Panel on Page 1."
    assert game.propose("Vector", "Charge").next == 'the referee allows or declines "Charge".'
    game.decline("charge")
    assert game.take("Bloodhound", "bomb").next == "the referee makes any changes, and turns the Page."
    assert game.cost("van", 5).next == "the referee ends the Strip, since nobody has a Panel left to take."
    assert game.end().next.startswith("the referee makes awards")
    assert game.finish().next == ""
