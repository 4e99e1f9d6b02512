"""Commands that are killed, or interrupted, at random moments. `make stress` sets FAULT_ROUNDS."""

import os
import random
import signal
import statistics
import sys
import time
from collections import Counter

import pytest
from eventsourcing.sqlite import SQLiteTransaction

from ledger.cli import main
from tests.faults.processes import COMMANDS, Process, around_the_commit, run
from tests.store.fixtures import only_in_a_file

ROUNDS = int(os.environ.get("FAULT_ROUNDS", "6"))
SEED = os.environ.get("FAULT_SEED", "1")
STARTED, COMMITTING, COMMITTED = b"s", b"(", b")"


class Watched(Process):
    """It says how far it has got, and waits for nobody."""

    def __init__(self, line):
        self._marks, theirs = os.pipe()
        self.seen = b""

        def mark(what):
            return lambda: os.write(theirs, what)

        def started():
            parse = main.cli.parse_args
            main.cli.parse_args = lambda *arguments: mark(STARTED)() and parse(*arguments)

        super().__init__(line, around_the_commit(mark(COMMITTING), mark(COMMITTED)), started)
        os.close(theirs)

    def wait_for(self, mark):
        while mark not in self.seen and (more := os.read(self._marks, 1)):
            self.seen += more
        return time.perf_counter()

    def end(self):
        ended = super().end()
        self.wait_for(b"the end")
        os.close(self._marks)
        return ended


class Trial:
    """One command on one ledger, and what it does when it is left alone."""

    def __init__(self, place, folder, line, cli):
        self.place, self.folder, self.line = place, folder, line
        self.reset()
        self.before = place.rows()
        # In this process, so that its children have the code loaded.
        status, _, self.notes = cli(line)
        assert status == 0
        self.whole = self.outcome()
        timings = [self._timed() for _ in range(3)]
        self.run_time, self.commit_time = map(statistics.median, zip(*timings, strict=True))

    def reset(self):
        self.place.fill_from(self.folder)

    def _timed(self):
        self.reset()
        process = Watched(self.line)
        start, opened, closed = map(process.wait_for, (STARTED, COMMITTING, COMMITTED))
        assert process.end().status == 0
        return time.perf_counter() - start, closed - opened

    def outcome(self):
        """Ids, salts and times differ from run to run. The product is the first to open what a kill left."""
        self.place.settle()
        with self.place.open() as campaign:
            campaign.verify()
            views = campaign.standings(), campaign.roster(), campaign.orders.status()
        return views, [row[:3] for row in self.place.rows()]

    def strike(self, with_signal, chance):
        """Two in three are aimed at the commit, which is a small part of the run."""
        self.reset()
        process = Watched(self.line)
        mark, span = chance.choice([(STARTED, self.run_time), *[(COMMITTING, 1.5 * self.commit_time)] * 2])
        process.wait_for(mark)
        time.sleep(chance.uniform(0, span))
        os.kill(process.pid, with_signal)
        return process.end(), process.seen

    def is_stored(self):
        """After checking that it is whole or absent, and that the command works again if it is absent."""
        outcome, rows = self.outcome(), self.place.rows()
        if stored := rows != self.before:
            assert set(self.before) < set(rows)
        else:
            assert run(self.line).status == 0
            outcome = self.outcome()
        assert outcome == self.whole
        return stored


def moment(ended, seen, stored):
    if COMMITTING not in seen:
        assert not stored
        return "before the commit"
    if COMMITTED not in seen:
        return f"in the commit, which is {'whole' if stored else 'absent'}"
    assert stored
    return "too late" if ended.status == 0 else "after the commit"


@pytest.mark.parametrize("with_signal", [signal.SIGKILL, signal.SIGINT], ids=["kill", "Ctrl-C"])
def test_a_command_that_is_stopped_at_any_moment_is_whole_or_absent(ledger, second_issue, cli, capsys, with_signal):
    chance, moments = random.Random(SEED), Counter()
    rounds = ROUNDS if with_signal == signal.SIGKILL else max(3, ROUNDS // 5)
    for number, (name, line) in enumerate(COMMANDS.items()):
        trial = Trial(ledger, second_issue, line, cli)
        for _ in range(number, rounds, len(COMMANDS)):
            ended, seen = trial.strike(with_signal, chance)
            stored = trial.is_stored()
            assert stored or not (ended.out or ended.status == 0), "it was acknowledged, and lost"
            if with_signal == signal.SIGINT and ended.status:
                # It may have got as far as its own last words.
                assert ended._replace(err=ended.err.removeprefix(trial.notes)).complaint.startswith(
                    "Error: interrupted"
                )
            else:
                assert ended.status in (0, -signal.SIGKILL), ended
            moments[name, moment(ended, seen, stored)] += 1
    if "FAULT_ROUNDS" in os.environ:
        with capsys.disabled():
            lines = (f"{count:6}  {name}: {when}\n" for (name, when), count in sorted(moments.items()))
            sys.stdout.write(f"\n{with_signal.name} on {ledger.name}\n{''.join(lines)}")


def die():
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_kill_just_after_the_commit_loses_nothing(ledger, second_issue, cli, name):
    trial = Trial(ledger, second_issue, COMMANDS[name], cli)
    trial.reset()
    assert run(trial.line, around_the_commit(lambda: None, die)).status == -signal.SIGKILL
    assert trial.is_stored()


@only_in_a_file
@pytest.mark.parametrize("name", COMMANDS)
def test_a_kill_with_every_row_written_and_none_committed_leaves_nothing(ledger, second_issue, cli, name):
    def die_on_leaving():
        leave = SQLiteTransaction.__exit__
        SQLiteTransaction.__exit__ = lambda self, *error: die() if self.commit else leave(self, *error)

    trial = Trial(ledger, second_issue, COMMANDS[name], cli)
    trial.reset()
    assert run(trial.line, die_on_leaving).status == -signal.SIGKILL
    assert not trial.is_stored()
