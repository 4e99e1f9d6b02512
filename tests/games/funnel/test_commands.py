import json

import pytest

from ledger import Campaign
from tests.games.funnel.table import give, points


def test_a_strip_is_typed_with_costs_and_sides(game, cli):
    ran = cli("funnel strip Flag --panel 'Find it' --panel ' E=mc2 = 3 ' --side 'vector, bob,' --side bloodhound")
    assert " ".join(ran.out.split()) == (
        'Strip 1, "Flag": Vector and Mint against Bloodhound. Panels: "Find it" (1) and "E=mc2" (3).'
        " Next: Vector and Mint roll for the Strip."
    )


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--panel Bomb=two", 1, "cannot read the cost"),
        ("--panel Bomb=-1", 1, "cannot read the cost"),
        ("--panel =2", 1, "no letter or digit"),
        ("--panel Bomb --panel Bomb=2", 1, "given twice"),
        ("--panel Bomb --side Vectr", 1, "did you mean Vector?"),
        ("--panel Bomb --solo --free-for-all", 2, "do not go together"),
    ],
)
def test_a_badly_typed_strip_says_why(game, cli, options, status, message):
    ran = cli(f"funnel strip Bank {options}")
    assert (ran.status, message in ran.err, game.show().strip) == (status, True, None)


def test_a_new_page_lists_what_is_open_to_whom(game, cli):
    game.strip("Race", {"Wall": 1, "Pit": 2}, mode="solo")
    give(game, Mint=1)
    game.take("Mint", "wall")
    assert cli("funnel page").out.splitlines()[:3] == [
        "Page 2 opens.",
        '- Open to Bloodhound and Vector: "Wall" (1) and "Pit" (2).',
        '- Open to Mint: "Pit" (2).',
    ]


def test_show_has_every_format_and_any_point(bank, cli):
    position = bank.enrol("Cy", "=Evil|*one*").events[0].position
    assert json.loads(cli("funnel show --format json").out)["strip"]["sides"][0]["panels"][1]["cost"] == 3
    assert "\n'=Evil|*one*,Cy," in cli("funnel show --format csv").out
    assert r"Evil\|\*one\*" in cli("funnel show --format markdown").out
    assert "Evil" not in cli(f"funnel show --at {position - 1}").out
    assert cli("funnel show --at 1").out == "No exam has started at this point.\n"


def test_the_demo_verifies_and_its_suggestions_work(cli):
    suggestions = [line.partition("campaign ")[2] for line in cli("demo d --game funnel").out.splitlines()[-3:]]
    assert [cli(line).status for line in (*suggestions, "--ledger d/campaign.db verify")] == [0] * 4
    with Campaign.open("d/campaign.db") as demo:
        assert points(demo.funnel, at="issue:1")["Bloodhound"] == 13
        assert {hero.status for hero in demo.funnel.show().heroes} == {"passed", "failed", "eliminated"}
        assert "Surprise Panel!" in demo.bulletin(1)
        assert [entry.summary for entry in demo.log() if entry.summary == entry.kind] == []


def test_a_penalty_with_a_minus_sign_says_what_is_wrong(game, cli):
    assert "-3 is less than 1" in cli("funnel penalty Mint -3 --reason Trap").err


def test_a_heros_words_come_first(bank, cli):
    give(bank, Mint=1)
    assert cli("funnel take mint HOSTAGES --says 'Stay cool!'").out.startswith('"Stay cool!" Mint spends 1 success')


def test_a_cost_after_a_colon_is_not_taken_for_part_of_a_name(school, cli):
    assert 'cannot read the cost in "Fire: 3"' in cli("funnel strip Blaze --panel 'Fire: 3'").err
