from collections import Counter

import pytest

from events.kinds import all_kinds
from tests.simulator.__main__ import main
from tests.simulator.games import MOVES
from tests.simulator.kinds import LONG_RUN, NEVER_MADE
from tests.simulator.run import Run, simulate


@pytest.mark.parametrize("seed", [1, 3, 4])
def test_a_seed_plays_most_games_and_rewrites_history(seed):
    tally = simulate(seed).tally
    assert len({name.partition(".")[0] for name in tally} & {*MOVES, "orders"}) >= 5
    assert tally["what_if"] and tally["export"] and tally["retcon"] + tally["undo"]


def test_a_seed_repeats_itself_to_the_last_hash():
    assert simulate(2) == simulate(2)


def test_a_failure_prints_the_seed_that_repeats_it(monkeypatch, capsys):
    monkeypatch.setattr("ledger.store.export.as_shown", lambda record, readers: record)
    assert main(["2"]) == 1
    assert "Repeat it with: python -m tests.simulator 2" in capsys.readouterr().out


def test_a_long_run_fails_if_no_seed_makes_some_kind(monkeypatch, capsys):
    kinds = all_kinds().keys() - NEVER_MADE.keys()
    monkeypatch.setattr("tests.simulator.__main__.simulate", lambda seed: Run("", Counter(), kinds))
    assert main([f"1-{LONG_RUN}"]) == 0
    kinds.remove("issue-locked.1")
    assert (main(["1-5"]), main([f"1-{LONG_RUN}"])) == (0, 1)
    assert "No seed made: issue-locked.1" in capsys.readouterr().out
