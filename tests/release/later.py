"""A copy of the source, to edit as a later release would, and to run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ledger import LedgerError
from tests.docs.pages import ROOT

PACKAGES = ("events", "projections", "replays", "ledger")


class Release:
    """A copy of the source, to edit and to run."""

    def __init__(self):
        for package in PACKAGES:
            shutil.copytree(ROOT / package, Path("later", package), ignore=shutil.ignore_patterns("__pycache__"))

    def edit(self, file, pattern, replacement):
        path = Path("later", file)
        text, count = re.subn(pattern, replacement, path.read_text("utf-8"))
        assert count, f"{file} has no {pattern}"
        path.write_text(text, "utf-8")

    def rename_key(self, file, shape, old, new):
        """Makes version 2 of a kind, in which a stored key has a new name."""
        upcast = f'classmethod(lambda cls, version, body: {{"{new}": body.pop("{old}")}} | body)'
        heading = rf'(?s)(class {shape}\(\w+, frozen=True)(\):.*?    kind = "[^"]+"\n)'
        self.edit(file, heading, rf'\1, rename={{"{old}": "{new}"}}\2    version = 2\n    upcast = {upcast}\n')

    def run(self, *lines):
        """In one process. Returns what the last command printed."""
        script = """if True:
            import contextlib, io, shlex, sys
            from ledger.cli import main
            assert "later" in main.__file__
            for line in sys.argv[1:]:
                with contextlib.redirect_stdout(io.StringIO()) as out:
                    if main.run(shlex.split(line)):
                        sys.exit(1)
            print(out.getvalue())
        """
        env = os.environ | {"PYTHONPATH": str(Path("later").resolve())}
        ran = subprocess.run([sys.executable, "-c", script, *lines], env=env, capture_output=True, text=True)
        if ran.returncode:
            raise LedgerError(ran.stderr, "")
        return ran.stdout
