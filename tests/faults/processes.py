"""Real processes that run the `campaign` command. They are forked from this one, so that they cost no start-up."""

import ctypes
import os
import resource
import shlex
import signal
import sys
import traceback
from pathlib import Path
from typing import NamedTuple

from ledger.cli.__main__ import start
from ledger.store.database import Database

COMMANDS = {
    "issue resolve": "issue resolve --force",
    "orders submit": "orders submit orders-0.txt orders-1.txt orders-2.txt",
    "retcon": "retcon lucky --reason Because",
}


class Ended(NamedTuple):
    """A negative `status` is the signal that ended it."""

    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """After checking that it is a plain error and a hint, with nothing else."""
        lines = [line for line in self.err.splitlines() if line and not line.startswith(("Warning:", "Next:"))]
        assert (self.status, [line.partition(" ")[0] for line in lines]) == (1, ["Error:", "Hint:"]), self
        assert "went wrong inside" not in self.err
        return "\n".join(lines)


class Process:
    def __init__(self, line, *preparations):
        """`preparations` are called in the new process, before the command."""
        self._out, self._err = os.pipe(), os.pipe()
        self.pid = os.fork()
        if not self.pid:
            os._exit(self._run(line, preparations))
        os.close(self._out[1])
        os.close(self._err[1])

    def _run(self, line, preparations):
        try:
            os.dup2(self._out[1], 1)
            os.dup2(self._err[1], 2)
            sys.stdout, sys.stderr = (open(fd, "w", encoding="utf-8", closefd=False) for fd in (1, 2))  # noqa: SIM115
            sys.argv = ["campaign", *shlex.split(line)]
            os.environ.pop("CAMPAIGN_DEBUG", None)
            signal.signal(signal.SIGINT, signal.default_int_handler)
            # A command that hangs must fail its test.
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(120)
            for prepare in preparations:
                prepare()
            start()
        except SystemExit as exit:
            sys.stderr.flush()
            return exit.code
        except BaseException:
            os.write(2, traceback.format_exc().encode())
        return 99

    def end(self):
        with os.fdopen(self._out[0], encoding="utf-8") as out, os.fdopen(self._err[0], encoding="utf-8") as err:
            said = out.read(), err.read()
        return Ended(os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]), *said)


def run(line, *preparations):
    return Process(line, *preparations).end()


def together(lines):
    """None starts until all are there."""
    gate, latch = os.pipe()
    processes = [Process(line, lambda: os.read(gate, 1)) for line in lines]
    os.write(latch, bytes(len(lines)))
    ended = [process.end() for process in processes]
    os.close(gate)
    os.close(latch)
    return ended


def around_the_commit(before, after):
    insert = Database.insert

    def watched(database, rows, recorder=None):
        if recorder:
            return insert(database, rows, recorder)
        before()
        insert(database, rows)
        return after()

    return lambda: setattr(Database, "insert", watched)


def with_room_for(size):
    """The kernel refuses to write past that size in any file, as it would on a full disk."""

    def cap():
        # Python would leave a module's bytecode cut short, for later tests to trip over.
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return cap


def without_privilege():
    """Root gives up its capabilities, and is then bound by a file's mode like any owner."""
    if os.geteuid() == 0:
        header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0


def with_memory_for(megabytes):
    """So much more than the process holds already."""

    def cap():
        held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (held + megabytes * 10**6,) * 2)

    return cap
