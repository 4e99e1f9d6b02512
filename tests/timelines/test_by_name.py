"""Naming a decision, and announcing a past issue otherwise."""

import json
from pathlib import Path

import pytest

from ledger import Campaign
from tests.campaigns import ORDERS, position_of, refusal, text
from tests.given import SAMPLES

ISSUE = (SAMPLES / "issue-1.toml").read_text()


def dropped(made):
    return [line.removeprefix("Dropped: ") for line in made.diff.edits if line.startswith("Dropped")]


@pytest.fixture
def busy(played):
    """Issue 2 is open, with rulings and story points."""
    played.ruling.xp("Spleen", 4, reason="Study")
    played.ruling.xp("Spleen", 1, reason="Night school")
    played.ruling.capture("Wolfgirl", reason="A trap")
    for name in ("Ann", "Vile"):
        played.story_points.add(name)
    played.story_points.spend("A red cape", by="Ann", type="stunt")
    played.story_points.conflict("On the roof", {"Ann": 4}, {"Vile": 4})
    played.story_points.panel({"Ann": 1})
    return played


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("1/orders/goodguy-gang", "1/orders/goodguy-gang"),
        (" 1 / Orders / Goodguy Gang /1", "1/orders/goodguy-gang"),
        ("1/orders/goodguy", "1/orders/goodguy-gang"),
        ("The Goodguy Gang’s orders in Issue #1", "1/orders/goodguy-gang"),
        ("goodguy order 1", "1/orders/goodguy-gang"),
        ("issue 1 announcement", "1/issue-announced"),
        ("resolution of issue:1", "1/issue-resolved"),
        ("ruling Wolfgirl", "2/ruling-capture/wolfgirl"),
        ("ruling night school", "2/ruling-xp/mr-spleen/2"),
        ("2/ruling-xp/mr-spleen/1", "2/ruling-xp/mr-spleen/1"),
        ("story-point change by Ann", "2/points-change/ann"),
        ("red cape", "2/points-change/ann"),
        ("conflict on the roof", "2/points-conflict/ann"),
    ],
)
def test_a_decision_is_found_by_its_name_or_by_words(busy, written, name):
    assert [each.name for each in busy.decisions(written)] == [name] == [busy.audit(written).name]


def test_every_name_is_its_decisions_own_and_is_the_same_in_an_export(busy):
    listed = busy.decisions()
    assert [busy.decisions(each.name) for each in listed] == [[each] for each in listed]
    assert busy.decisions(issue=2) == busy.decisions("Issue 2") == [each for each in listed if each.issue == 2]
    busy.export("players")
    with Campaign.open("players") as copy:
        assert [(each.position, each.name) for each in copy.decisions()] == [(e.position, e.name) for e in listed]


def test_a_name_does_what_the_position_does(busy, cli):
    position = position_of(busy, "ruling-capture")
    by_name = json.loads(cli("what-if named --format json --drop", "ruling Wolfgirl").out)
    assert by_name == json.loads(cli("what-if placed --format json --drop", position).out)
    assert by_name["edits"] == [f"Dropped: {busy.audit(position).summary} (issue 2)"]
    assert busy.what_if("before", from_="ruling Wolfgirl", stop=True).fork_position == position - 1


@pytest.mark.parametrize("edit", ["drop", "from_"])
@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("ruling Spleen", "\n    2/ruling-xp/mr-spleen/1: Ruling, +4 XP"),
        ("2/ruling-xp/mr-spleen", "\n    2/ruling-xp/mr-spleen/2: Ruling, +1 XP"),
        ("orders issue 1", "\n    1/orders/goodguy-gang: "),
        ("2/orders/goodguy-gang", "no decision is called"),
        ("Goodguy Gnag orders", "no decision is called"),
        ("99/story", "no decision is called"),
    ],
)
def test_words_that_fit_several_decisions_or_none_are_refused(busy, edit, written, cause):
    assert cause in refusal(busy.what_if, "new", **{edit: written})


def test_a_teams_orders_in_an_issue_are_dropped_together_and_a_numbered_one_alone(campaign):
    campaign.orders.submit(*ORDERS)
    campaign.orders.submit(text("Spleen rests."), team="Goodguy")
    campaign.orders.amend("Goodguy", "Silver Knight rests", reason="By phone")
    campaign.issue.resolve()
    assert len(dropped(campaign.what_if("silent", drop="Goodguy orders, issue 1"))) == 3
    for number, written in enumerate(("1/orders/goodguy-gang/2", "orders Spleen rests")):
        made = campaign.what_if(f"one-{number}", drop=written)
        assert dropped(made) == ["Goodguy Gang orders: Mr. Spleen rests (issue 1)"]


def test_an_issue_announced_otherwise_is_played_with_the_same_orders_and_deadline(played, clock, cli):
    due = played.issue.show(at=position_of(played, "headlines-posted")).due
    clock.wait(days=40)
    same = played.what_if("same", announce={1: text(ISSUE)}).diff
    assert (same.standings, same.roster, same.rolls, same.conflicts) == ([], [], [], [])
    Path("richer.toml").write_text(ISSUE.replace("fame = 3", "fame = 30"))
    diff = json.loads(cli("what-if richer --announce 1=richer.toml --format json").out)
    assert {each["second"]["fame"] - each["first"]["fame"] for each in diff["standings"]} - {0} > set()
    assert ([line.split(":")[0] for line in diff["edits"]], diff["conflicts"]) == (["Dropped", "Added"], [])
    announced = position_of(played, "headlines-posted", timeline="richer")
    assert played.issue.show(at=announced, timeline="richer").due == due
    played.retcon("richer", reason="A nought fell off")
    assert played.verify().timelines == ["main", "same", "richer"]


def test_orders_can_take_a_mission_that_the_same_what_if_announces(played):
    played.issue.resolve(force=True)
    announce = {2: {"title": "Late news", "missions": [{"name": "Stray Cat", "fame": 9}]}}
    made = played.what_if("cat", announce=announce, orders=[text("Issue 2\nSpleen takes Stray Cat.")])
    assert "Goodguy Gang orders: Mr. Spleen takes the mission Stray Cat" in made.diff.issues[0].second
    assert (dropped(made), made.diff.conflicts) == ([], [])


def test_orders_for_a_mission_that_is_no_longer_announced_are_conflicts(played):
    made = played.what_if("calm", announce={1: {"title": "All quiet"}})
    assert any("Newfoundland Pirates" in each.summary for each in made.diff.conflicts)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--announce issue.toml", "needs an issue and a file"),
        ("--announce 3=issue.toml", "issue 3 is outside history"),
        ("--announce 1=missing.toml", "cannot read missing.toml"),
        ("--announce 1=bad.toml", "bad.toml"),
        ("--announce 1=issue.toml --announce 1=issue.toml", "announced twice"),
        ("--announce 1=issue.toml --from issue:1", "the fork is after it"),
        ("--announce 2=issue.toml --drop 1/issue-resolved", "issue 2 is not open"),
        ("--keep 3", "--keep goes with --resume"),
    ],
)
def test_a_bad_announcement_is_a_clear_error_and_leaves_no_timeline(played, cli, arguments, cause):
    Path("issue.toml").write_text(ISSUE)
    Path("bad.toml").write_text("titel = 3")
    assert (cause in cli(f"what-if new {arguments}").err, len(played.timelines())) == (True, 1)
