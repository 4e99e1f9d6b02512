"""Completion in the real shells, set up by the lines that the README gives."""

import os
import pty
import select
import shlex
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.needs import program

SHELLS = {
    "bash": (["--norc", "--noprofile"], 'eval "$(_CAMPAIGN_COMPLETE=bash_source campaign)"'),
    "zsh": (["-f"], 'autoload -U compinit; compinit -u -D; eval "$(_CAMPAIGN_COMPLETE=zsh_source campaign)"'),
    "fish": (["--no-config"], "_CAMPAIGN_COMPLETE=fish_source campaign | source"),
}
COMPLETIONS = {
    "issue res": "issue resolve",
    "standings --format=json --timel": "standings --format=json --timeline",
    "roster --format mark": "roster --format markdown",
    "--ledger nig": "--ledger night-shift.txt",
    "orders submit nig": "orders submit night-shift.txt",
}


@pytest.fixture
def on_the_path(home, monkeypatch):
    """It completes as the product does, and otherwise only says how it was called."""
    script = home / "campaign"
    real = f'[ -n "$_CAMPAIGN_COMPLETE" ] && exec {shlex.quote(sys.executable)} -m ledger.cli'
    script.write_text(f'#!/bin/sh\n{real}\necho "<<$*>>"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{home}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("TERM", "dumb")


@contextmanager
def terminal(command):
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as shell:

        def enter(line):
            os.write(ours, f"{line}\n".encode())
            shown = b""
            while b">>" not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 4096)
            return shown.decode().partition("<<")[2].partition(">>")[0]

        try:
            yield enter
        finally:
            shell.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_tab_completes_commands_options_choices_and_files(on_the_path, shell):
    Path("night-shift.txt").touch()
    options, set_up = SHELLS[shell]
    with terminal([program(shell, shell), *options, "-i"]) as enter:
        assert enter(f"{set_up}; campaign ready") == "ready"
        assert {typed: enter(f"campaign {typed}\t") for typed in COMPLETIONS} == COMPLETIONS


def test_fish_offers_the_same(on_the_path):
    Path("night-shift.txt").touch()
    options, set_up = SHELLS["fish"]
    script = "; ".join([set_up, *(f"complete -C 'campaign {typed}'" for typed in COMPLETIONS)])
    ran = subprocess.run([program("fish", "fish"), *options, "-c", script], capture_output=True, text=True)
    offered = [line.partition("\t")[0] for line in ran.stdout.splitlines()]
    assert (offered, ran.stderr) == ([line.split()[-1] for line in COMPLETIONS.values()], "")


def test_the_version_is_the_projects(cli):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert cli("--version") == (0, f"Campaign Ledger {project['version']}\n", "")
