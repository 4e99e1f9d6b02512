"""Timing calls within this process, and commands as whole processes."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

# The kernel's own high-water mark, since getrusage would count the parent's memory too.
_PEAK = """
import atexit, sys
atexit.register(lambda: print(*(line for line in open("/proc/self/status") if "VmHWM" in line), file=sys.stderr))
"""
ROOT = Path(__file__).parents[2]
CAMPAIGN = "from ledger.cli.__main__ import start; start()"


class Figure(NamedTuple):
    seconds: list[float]
    megabytes: float | None = None

    @property
    def median(self):
        return median(self.seconds)

    def cells(self):
        return [self._ms(self.median), self._spread(), f"{self.megabytes:.0f}" if self.megabytes else ""]

    def __str__(self):
        return f"{self._ms(self.median)} ({self._spread()})"

    def _spread(self):
        return f"{self._ms(min(self.seconds))} to {self._ms(max(self.seconds))}"

    def _ms(self, seconds):
        return f"{seconds * 1000:,.{2 if self.median < 0.01 else 0}f}"


def environment(source=None):
    """`source` is a folder with another release's packages, which are then imported in place of these."""
    # An installed program has its bytecode cached.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return env | {"PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])} if source else env


def python(code, folder, *arguments, status=0, source=None):
    """Runs to the end, with its output thrown away. Returns its peak memory in MB."""
    command = [sys.executable, "-c", _PEAK + code, *arguments]
    ran = subprocess.run(
        command, cwd=folder, env=environment(source), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    assert ran.returncode == status, ran.stderr
    return int(ran.stderr.split()[-2]) / 1000


def as_process(ledger, command, runs, status=0, beside=(), source=None):
    """Each run has a fresh copy of the ledger, and a link to each file `beside` it."""
    seconds, megabytes, scratch = [], [], ledger.parent / "scratch"
    for _ in range(runs):
        scratch.mkdir()
        for suffix in (".db", ".key"):
            if ledger.with_suffix(suffix).exists():
                shutil.copy(ledger.with_suffix(suffix), scratch / f"campaign{suffix}")
        for path in beside:
            (scratch / path.name).symlink_to(path)
        # Or the command's first commit would wait for the copy to reach the disk.
        os.sync()
        started = time.perf_counter()
        megabytes.append(python(CAMPAIGN, scratch, *command.split(), status=status, source=source))
        seconds.append(time.perf_counter() - started)
        shutil.rmtree(scratch)
    return Figure(seconds, max(megabytes))


def interleaved(runs, *calls):
    """So that a slow moment falls on them all. Each call is given the number of the run."""
    seconds = [[] for _ in calls]
    for run in range(runs):
        for own, call in zip(seconds, calls, strict=True):
            started = time.perf_counter()
            call(run)
            own.append(time.perf_counter() - started)
    return [Figure(own) for own in seconds]
