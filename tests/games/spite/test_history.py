"""Spite combat in the core's views, and under What If?."""

import json
import random
from contextlib import suppress

import pytest

from ledger import Campaign, LedgerError
from ledger.games.spite.demo import SUGGESTIONS
from tests.games.spite.random_play import random_move

FIRST = "1/spite/fight-1/round-1"


def conflicts(campaign, timeline):
    return [each.summary.partition(". Not played")[0] for each in campaign.log(kind="conflict", timeline=timeline)]


def test_a_group_round_is_replayed_by_whoever_stands_each_with_their_own_dice(delve, game):
    blow = game.hurt("goblin1", hp=5, reason="A trap")
    game.round()
    delve.what_if("spared", drop=[blow.events[0].position])
    before, after = ({roll.by: roll.dice for roll in delve.rolls(timeline=name)} for name in ("main", "spared"))
    assert after.keys() - before.keys() == {"Goblin 1"}
    assert {name: after[name] for name in before} == before
    assert conflicts(delve, "spared") == []


def test_a_forced_roll_gives_named_conflicts(delve, game):
    game.round(faces=[1, 1, 3, 3])
    game.spread({"Wren": 3, "Bram": 1})
    game.shield("Wren")
    game.round(faces=[2, 2, 2, 2])
    game.round(pairs=[("Wren", "goblin1")], faces=[1, 1])
    game.end()
    game.start()
    delve.what_if("mighty", rolls={f"{FIRST}/wren": [6], f"{FIRST}/bram": [8], f"{FIRST}/goblin-1": [2]})
    assert conflicts(delve, "mighty") == [
        "Conflict: no damage of round 1 can fall on Wren",
        "Conflict: Wren lost no hit points in round 1",
        "Conflict: the typed faces no longer fit the dice of Goblin 1",
        "Conflict: Goblin 1 is down",
    ]
    assert game.show(timeline="mighty").fight.number == 2
    assert delve.verify().timelines == ["main", "mighty"]


def test_a_round_that_a_replay_skips_is_not_counted_and_its_number_is_not_used_again(delve, game):
    first = game.round(faces=[2, 2, 2, 2])
    game.round(faces=[2, 2, 2, 2])
    delve.what_if("brief", drop=[first.events[0].position])
    field = game.show(timeline="brief")
    assert (field.fight.rounds, field.next) == (1, "any actions, and round 3.")


def test_the_cores_views_know_the_game(delve, game, cli):
    game.round(faces=[1, 1, 4, 4])
    game.shield("Wren")
    delve.issue.resolve()
    assert [(each.change, each.balance) for each in delve.explain("Wren", "hit points")] == [(7, 7), (-2, 5), (2, 7)]
    assert [each.kind for each in delve.log(about="Bram")] == [
        "spite-fighters-added",
        "spite-round-called",
        "roll",
        "spite-clashed",
        "spite-damage-taken",
    ]
    assert [(row.hero, row.actual) for row in delve.luck()][2:] == [("Goblin 1", 4), ("Goblin 2", 4)]
    assert "Wren gives up a shield to cancel the damage of round 1." in delve.bulletin()
    assert "Bram: 2 hit points, not 1 hit point." in cli(f"what-if kind --roll {FIRST}/bram=3").out


def test_show_in_each_format_and_at_an_earlier_point(game, cli):
    position = game.act("Bram", "Hides", attack=False).events[0].position
    game.round(faces=[1, 3, 3])
    shown = json.loads(cli("spite show --format json").out)
    damage = {"side": "Delvers", "amount": 5, "cause": "difference", "shares": {"Wren": 3, "Bram": 2}}
    assert shown["fight"]["damage"] == [damage]
    assert cli("spite show --format csv").out.splitlines()[1] == "Wren,Delvers,5,7,d6,1,true,standing,true"
    assert "| 5 of 7" in cli("spite show --format markdown").out
    assert "no attack" in cli(f"spite show --at {position}").out
    assert cli("spite show --at 1").out.startswith("No fighters.")


def test_the_command_line_reads_pairs_and_shares(game, cli):
    assert cli("spite round --pair 'wren, bram' Goblins --faces 1,1,3,3").status == 0
    assert cli("spite spread 'Wren = 1,Bram'").status == 0
    assert [row.hp for row in game.show().fighters] == [7, 1, 5, 5]
    assert "named twice" in cli("spite spread Wren=1 Wren=3").err


def test_the_demo_verifies_and_its_suggestions_work(cli):
    assert cli("demo . --game spite").status == 0
    for line in (*SUGGESTIONS, "verify"):
        assert cli(line).status == 0, line


@pytest.mark.parametrize("seed", range(3))
def test_random_games_end_keep_their_invariants_and_replay(seed, clock):
    chance, won = random.Random(seed), set()
    with Campaign.new("Random", secret=str(seed), clock=clock) as campaign:
        for turn in range(80):
            if turn % 30 == 29:
                campaign.issue.resolve()
            with suppress(LedgerError):
                field = random_move(campaign, chance).table
                _check(field)
                won |= {field.fight.number} if field.fight and field.fight.winner else set()
        assert len(won) >= 2
        campaign.what_if("again", from_=chance.randint(1, campaign.log(limit=1)[0].position))
        assert (campaign.spite.show(timeline="again"), conflicts(campaign, "again")) == (campaign.spite.show(), [])
        campaign.what_if("other", rerolls=["1"])
        _check(campaign.spite.show(timeline="other"))
        assert campaign.verify().timelines == ["main", "again", "other"]


def _check(field):
    for row in field.fighters:
        assert 0 <= row.hp <= row.full_hp
        assert (row.status == "down") == (row.hp == 0)
    for damage in field.fight.damage if field.fight else ():
        assert sum(damage.shares.values()) == damage.amount
