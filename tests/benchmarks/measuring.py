"""Timing a command as a whole process, or a call within this one."""

import shutil
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

# The kernel's own high-water mark, since getrusage would count the parent's memory too.
_LAUNCHER = """
import atexit, sys
from ledger.cli.main import main
atexit.register(lambda: print(*(line for line in open("/proc/self/status") if "VmHWM" in line), file=sys.stderr))
main()
"""


class Figure(NamedTuple):
    seconds: list[float]
    megabytes: float | None = None

    @property
    def median(self):
        return median(self.seconds)

    def cells(self):
        spread = f"{min(self.seconds) * 1000:,.0f} to {max(self.seconds) * 1000:,.0f}"
        return [f"{self.median * 1000:,.0f}", spread, f"{self.megabytes:.0f}" if self.megabytes else ""]


def as_process(ledger, command, runs):
    """Each run has a fresh copy of the ledger."""
    seconds, megabytes, scratch = [], [], ledger.parent / "scratch"
    for _ in range(runs):
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        for suffix in (".db", ".key"):
            shutil.copy(ledger.with_suffix(suffix), scratch / f"campaign{suffix}")
        started = time.perf_counter()
        ran = subprocess.run(
            [sys.executable, "-c", _LAUNCHER, *command.split()], cwd=scratch, capture_output=True, text=True, check=True
        )
        seconds.append(time.perf_counter() - started)
        megabytes.append(int(ran.stderr.split()[-2]) / 1000)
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
