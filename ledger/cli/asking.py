"""Questions. They are asked only at a terminal, so that a script never waits for an answer."""

import sys
from typing import Literal

import click

from events.errors import LedgerError
from ledger.cli.output import note
from ledger.transactions.caution import Caution

dry_run_option = click.option("--dry-run", is_flag=True, help="Say what it would do, and record nothing.")
yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


def at_a_terminal(asked_on: Literal["stderr", "stdout"] = "stderr") -> bool:
    """Whether someone is there both to see a question and to answer it."""
    return all(stream and stream.isatty() for stream in (sys.stdin, getattr(sys, asked_on)))


def confirm(question: str) -> None:
    if not click.confirm(question, err=True):
        raise LedgerError("stopped, as you asked", "nothing was recorded")


class Cautioner:
    """Prints each of a command's cautions once, and asks before doing what cannot be taken back."""

    def __init__(self) -> None:
        self._said: set[Caution] = set()

    def __call__(self, caution: Caution) -> None:
        if caution not in self._said:
            self._said.add(caution)
            note(f"Warning: {caution.message}.\nHint: {caution.hint}")
            if caution.is_final and at_a_terminal():
                confirm("Record it anyway?")
