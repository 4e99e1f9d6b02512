"""`play`, for the games that have no tests of their own for it."""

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
