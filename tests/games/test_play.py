"""`play`, for the games that have no tests of their own for it."""

import re
from importlib.resources import files

import pytest

from ledger import Campaign
from tests.games.six_siders.terminal import Terminal


@pytest.fixture
def night(clock):
    with Campaign.new("Game night", secret="test", clock=clock) as campaign:
        yield campaign


@pytest.fixture
def play(night, cli, monkeypatch):
    """Types the answers, which are parted by |, and then Ctrl-D."""

    def typing(game, answers):
        monkeypatch.setattr("sys.stdin", Terminal(answers.replace("|", "\n") + "\n"))
        return cli(f"{game} play")

    return typing


def test_a_spite_fight_with_a_slip_a_shield_and_an_undo(night, play):
    fighters = "Wren|Delvers|7|||1|y|Goblin|Goblins|3|2|smal|small|||start|Bridge"
    ran = play("spite", f"{fighters}|1 4 4|shield|undo|shield|moves|pairs|2|6 1|end")
    assert ran.err.count("Error:") == 1
    field = night.spite.show()
    assert [(row.hp, row.shield) for row in field.fighters] == [(7, False), (3, False), (0, False)]
    assert (field.fight.title, field.fight.rounds, field.fight.over) == ("Bridge", 2, True)


def test_an_exam_from_its_start_to_its_finish(night, play):
    drawn = "|12||Ann|Bob||1|1 1 1 1 1 1 2 2 2 2 2 2"
    strip = "strip|Bank|Hostages|Bomb=3||5|||will|2|6 1 1 4 4 1 1|host||danger||4 1|y|"
    ran = play("funnel", f"{drawn}|{strip}|award|2|2||finish||never read")
    assert (ran.status, ran.err) == (0, "")
    assert "completed 2 of 2 Panels" in " ".join(ran.out.split())
    assert [(hero.player, hero.status) for hero in night.funnel.show().heroes] == [("Bob", "passed"), ("Ann", "failed")]


def test_an_in_force_sheet_is_typed_as_its_path(night, play):
    sheet = files("ledger.games.in_force") / "demo_inputs" / "captain-kelp.toml"
    ran = play("in-force", f'nowhere.toml|"{sheet}"|push|1|combat|3|credit||20||train|agility to')
    assert ran.err.count("Error:") == 1 and "cannot read nowhere.toml" in ran.err
    [kelp] = night.in_force.show().characters
    assert (kelp.level, kelp.vitality, kelp.characteristics["agility"].score) == (2, 34, 12)


def test_a_blind_bid_is_typed_unseen_and_a_slip_in_it_is_not_repeated(night, play, monkeypatch):
    points = night.story_points
    points.add("Ann")
    points.add("Dusk", role="villain")
    points.move("conflict", {"title": "Rooftop", "foe": "dusk"})
    points.move("commit:ann", {"points": 5})
    points.move("commit:dusk", {"points": 5})
    hidden = iter(["777", "3"])
    monkeypatch.setattr("ledger.cli.play.getpass", lambda prompt: next(hidden, "quit"))
    ran = play("story-points", "A left hook")
    assert "that answer will not do" in ran.err and "777" not in ran.err + ran.out
    assert [each.key for each in points.moves().moves if each.due] == ["share:dusk"]
    said = [ran.out.rpartition("What happens")[2], *points.moves().recent[-1:], *points.moves(seat="dusk").recent[-1:]]
    assert all("Ann" in each and not re.search(r"\b3\b", each) for each in said)
