"""A retcon that takes away a whole scene tells of it in one line, and a redo keeps scenes apart."""

import pytest

from ledger import Campaign
from tests.campaigns import position_of
from tests.games.funnel import examples as funnel
from tests.games.spite import examples as spite

ONE_LINE = 'The conflict "Roof": Ann 5 against Vile 5 (issue 1)'


@pytest.fixture
def fought(clock):
    with Campaign.new("Comic", secret="test", clock=clock) as campaign:
        game = campaign.story_points
        game.add("Ann")
        game.add("Vile", role="villain")
        game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
        for _ in range(5):
            game.share("Ann", 1)
            game.panel({"Vile": 1})
        yield campaign


@pytest.mark.parametrize("drops_the_bids", [True, False])
def test_a_fight_that_is_bought_back_takes_one_line(fought, drops_the_bids):
    game = fought.story_points
    if drops_the_bids:
        report = game.redo("Roof", by="Ann").retcon
    else:
        fought.what_if("peace", drop=[position_of(fought, "points-conflict")])
        game.propose("No fight", by="Ann", what_if="peace")
        report = game.close().retcon
    assert report.changes == [f"Dropped: {ONE_LINE}"]
    fought.export("players")
    with Campaign.open("players") as copy:
        for bulletin in (" ".join(each.bulletin().split()) for each in (fought, copy)):
            assert f"This never happened: {ONE_LINE}" in bulletin
            assert (bulletin.count("never happened"), "still secret" in bulletin) == (1, False)


def test_a_move_that_is_dropped_alone_is_still_told(fought):
    fought.what_if("short", drop=[each.position for each in fought.log(kind="points-blind-bid")[-2:]])
    assert len([each for each in fought.retcon("short", reason="Two slips").changes if "Dropped" in each]) == 2


@pytest.mark.parametrize(
    ("before", "opening", "move"),
    [
        ([], "six-siders start Sunbeam Terrier", "six-siders foes --faces 2,5"),
        (spite.READY, "spite start", "spite round --faces 1,1,5,5"),
        ([], "funnel start", "funnel enrol Ann Mint"),
        (funnel.ENROLLED, "funnel strip Bank --worth 5 --panel hostages", "funnel panel bomb"),
    ],
    ids=["a game", "a fight", "an exam", "a strip"],
)
def test_a_redo_carries_no_move_into_another_scene(campaign, cli, before, opening, move):
    def run(*lines):
        assert [ran.err for ran in map(cli, lines) if ran.status] == []
        return cli(f"{opening.split()[0]} show --format json").out

    as_opened = run(*before, opening)
    assert run("undo", opening, move) != as_opened
    assert run("redo") == as_opened
