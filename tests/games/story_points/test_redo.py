"""Redoing a scene, and what a What If? may undo for its price."""

import pytest

from tests.campaigns import refusal, stored_rows
from tests.games.story_points.table import points
from tests.timelines.test_retcon import verified


def a_fight(game, title="Roof"):
    game.conflict(title, {"Ann": 5}, {"Vile": 5})
    for _ in range(5):
        game.share("Ann", 1)
        game.panel({"Vile": 1})


def prices(game):
    return [(each.title, each.cost) for each in game.scenes()]


def test_scenes_are_listed_by_name_with_the_price_of_redoing_each(comic, game):
    game.spend("A cape", by="Ann", type="costume")
    comic.issue.resolve()
    game.propose("Vetoed", by="Ann", type="storyline")
    game.veto(reason="No")
    game.propose("Wings", by="Bob", type="powers")
    a_fight(game)
    game.close()
    assert prices(game) == [("A cape", 2), ("Roof", 2), ("Wings", 4)]
    comic.issue.resolve()
    assert prices(game) == [("A cape", 8), ("Roof", 2), ("Wings", 4)]
    [offer] = [each for each in game.moves(seat="ann").moves if each.key == "redo:ann"]
    assert [(each.value, each.label) for each in offer.fields[0].choices] == [
        ("scene 3", "Wings (4 points)"),
        ("scene 2", "Roof (2 points)"),
        ("scene 1", "A cape (8 points)"),
    ]


def test_a_fight_is_bought_back_in_one_step_and_can_be_fought_again(comic, game):
    comic.issue.resolve()
    a_fight(game)
    assert points(game) == [18, 20, 18]
    assert game.redo("roof", by="Bob").retcon.timeline == "retake-1"
    assert (points(game), game.scenes(), comic.log(kind="conflict")) == ([20, 18, 20], [], [])
    a_fight(game)
    verified(comic)


def test_a_redo_from_a_seat_is_a_proposal_that_can_be_contested(comic, game):
    game.spend("A leap", by="Ann", type="stunt")
    game.move("redo:bob", {"scene": "scene 1"}, seat="bob")
    game.move("contest:ann", seat="ann")
    game.move("pass:ann", seat="ann")
    game.move("close")
    assert (points(game), comic.log(kind="points-change")) == ([20, 18, 20], [])


def test_a_redo_that_cannot_be_made_records_nothing(comic, game):
    game.spend("A big leap", by="Ann", type="stunt", tier="extraordinary")
    game.spend("A small leap", by="Bob", type="stunt")
    assert "could mean any of" in refusal(game.redo, "leap", by="Bob")
    assert "no scene that is over" in refusal(game.redo, 3, by="Bob")
    assert "has 4 story points, and needs 16" in refusal(game.redo, 1, by="Ann")
    assert (len(comic.timelines()), game.show().proposal) == (1, None)


@pytest.mark.parametrize("change", [{"type": "retcon"}, {"type": "reboot", "hero": "Ann", "agreed": True}])
def test_no_what_if_that_is_bought_gives_back_a_payment_for_history(comic, game, change):
    paid = game.spend("Anew", by="Ann", **change).events[0].position
    comic.what_if("refund", drop=[paid])
    assert "would give back what was paid" in refusal(game.propose, "Oops", by="Ann", what_if="refund")
    assert game.scenes() == []


def test_nor_one_that_was_made_after_it_was_forked(comic, game):
    comic.what_if("poorer", drop=[game.award("Bob", 12, reason="A speech").events[0].position])
    game.propose("No speech", by="Ann", what_if="poorer")
    game.spend("Big", by="Bob", type="powers", tier="extraordinary")
    game.spend("Alive again", by="Bob", type="retcon")
    assert 'what was paid for "Alive again"' in refusal(game.close)


def test_a_what_if_costs_at_least_the_tier_of_what_it_undoes(comic, game):
    game.propose("Wings", by="Ann", type="powers", tier="major")
    comic.what_if("wingless", drop=[game.close().events[0].position - 2])
    assert "is at least that" in refusal(game.propose, "No wings", by="Bob", what_if="wingless", tier="minor")
    assert game.propose("No wings", by="Bob", what_if="wingless").table.proposal.cost == 8


def test_taking_back_a_whole_issue_is_major(comic, game):
    def tier(name):
        proposed = game.propose("Again", by="Ann", what_if=name).table.proposal.tier
        game.veto(reason="No")
        return proposed

    comic.issue.resolve()
    first = game.spend("A leap", by="Ann", type="stunt").events[0].position
    comic.what_if("all", from_="issue:1", stop=True)
    comic.what_if("one", drop=[first])
    comic.what_if("both", drop=[first, game.spend("A dive", by="Ann", type="stunt").events[0].position])
    assert [tier(name) for name in ("all", "one", "both")] == ["major", "minor", "major"]


@pytest.mark.parametrize("propose", [False, True])
def test_a_dry_run_of_a_redo_says_the_same_and_records_nothing(comic, game, propose):
    a_fight(game)
    before = stored_rows()
    preview = game.redo("roof", by="Bob", propose=propose, dry_run=True)
    assert (stored_rows(), bool(preview.retcon)) == (before, not propose)
    assert preview == game.redo("roof", by="Bob", propose=propose)
