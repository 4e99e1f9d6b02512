import pytest

from tests.simulator.__main__ import main
from tests.simulator.games import MOVES
from tests.simulator.run import simulate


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
