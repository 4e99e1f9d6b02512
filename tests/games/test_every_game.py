"""What every game gets from the core, and what it owes the core."""

import csv
import json
import re
import subprocess
import sys
import tomllib
from collections import Counter
from itertools import permutations

import msgspec
import pytest

from events.base import Decision
from events.games import GAMES, TABLE_GAMES, command_of, game_at
from events.kinds import kinds_of
from ledger import Campaign
from ledger.files.blanks import rules_template
from ledger.rules.games import rules_of
from ledger.rules.house_rules import rules_shape
from projections.games import hooks_of
from tests.games.contract import game_of_module
from tests.internals import state_of, timeline_of

# These mend a fault for new campaigns, while their defaults keep what older ones derived.
MENDED_RULES = ("panel_specialty", "specialty_by_color", "awards_carry_over")
with_dice = pytest.mark.parametrize("game", sorted(set(TABLE_GAMES) - {"story_points"}), indirect=True)


def test_its_demo_verifies_and_so_does_the_players_copy(evening, game):
    evening.verify()
    evening.issue.resolve(force=True)
    evening.export("copy")
    with Campaign.open("copy") as copy:
        copy.verify()
        assert getattr(copy, game).show() == getattr(evening, game).show()


def test_its_demo_runs_and_so_does_what_it_suggests(game, cli):
    ran = cli(f"demo night --game {command_of(game)}")
    suggested = re.findall(r"^  \S*campaign (--ledger .*)$", ran.out, re.MULTILINE)
    assert ran.status == 0
    assert suggested
    assert [line for line in suggested if cli(line).status] == []


def test_a_replay_with_no_edit_from_any_point_ends_the_same(evening, game):
    canon = timeline_of(evening)
    # A fork point inside a commit rounds down, so the commits' ends are all the points that there are.
    for end in (commit.end for commit in canon.commits() if commit.end < canon.end):
        diff = evening.what_if(f"again-{end}", from_=end).diff
        assert (diff.conflicts, diff.rolls, diff.games) == ([], [], {})
        assert state_of(evening, f"again-{end}").copy().games == canon.state().copy().games


@with_dice
def test_any_roll_can_be_forced_or_rerolled_and_become_canon(evening):
    rolls = evening.rolls()
    for number, roll in enumerate(rolls[:: 1 + len(rolls) // 8]):
        evening.what_if(f"ones-{number}", rolls={roll.address: [1] * len(roll.dice)})
    evening.what_if("other-dice", rerolls=[str(rolls[0].issue)])
    evening.retcon("other-dice", reason="The dice fell off the table")
    evening.verify()


def test_show_has_every_format_at_every_point(evening, game, cli):
    evening.what_if("aside", from_=2, stop=True)
    end = evening.log()[-1].position
    for where in ("--timeline aside", *(f"--at {position}" for position in range(1, end, 1 + end // 25)), ""):
        shown = {
            each: cli(f"{command_of(game)} show {where} --format {each}")
            for each in ("table", "markdown", "csv", "json")
        }
        assert [ran.err for ran in shown.values() if ran.status] == []
        assert len({len(row) for row in csv.reader(shown["csv"].out.splitlines())}) == 1
    assert json.loads(shown["json"].out) == json.loads(msgspec.json.encode(getattr(evening, game).show(), enc_hook=str))
    assert "|" in shown["markdown"].out


def test_the_state_is_the_same_from_a_snapshot_as_from_the_start(evening, game):
    canon = timeline_of(evening)
    for commit in canon.commits():
        state = canon.state(commit.end)
        view = hooks_of(game).view
        assert view(state.copy()) == view(state)


def test_its_log_is_in_words(evening):
    for entry in evening.log():
        assert entry.summary[:1].strip()
        assert not re.search(r"\bNone\b|[a-z]_[a-z]|\(\)|\w=\w|\bb'", entry.summary) or entry.kind.startswith("rule")


@with_dice
def test_its_rolls_have_addresses_of_their_own(evening, game):
    addresses = [roll.address for roll in evening.rolls()]
    assert len(set(addresses)) == len(addresses)
    assert game in map(game_at, addresses)


def test_each_of_its_decisions_has_a_rule(game):
    assert {each for each in kinds_of(game).values() if issubclass(each, Decision)} == set(rules_of(game).deciders)


def test_a_campaign_older_than_the_game_gets_the_rules_of_the_template(game):
    shape = rules_shape(game)
    template = {key: value for key, value in tomllib.loads(rules_template(game)).items() if key not in MENDED_RULES}
    assert msgspec.convert({}, shape) == msgspec.convert(template, shape)


def test_no_two_games_share_a_rule_key_or_a_prefix():
    keys = Counter(key for game in GAMES for key in tomllib.loads(rules_template(game)))
    assert keys.most_common(1)[0][1] == 1
    prefixes = [GAMES[game].kind_prefix for game in TABLE_GAMES]
    assert [(a, b) for a, b in permutations(prefixes, 2) if a.startswith(b)] == []


def test_the_standings_load_no_game_and_no_rules(demo):
    script = "import sys; from ledger.cli.main import run; run(['standings']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()
    assert "projections.evolve" in loaded
    unwanted = ("ledger.rules", "ledger.games.mystery_men.rules", "cryptography", "jinja2", "psycopg", "icepool")
    assert [name for name in loaded if game_of_module(name) in TABLE_GAMES or name.startswith(unwanted)] == []
