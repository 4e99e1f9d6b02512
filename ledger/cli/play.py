"""`play`, which each game at the table has: asking the host's questions at a terminal."""

import sys
from contextlib import suppress
from getpass import getpass
from importlib import import_module

import click

from events.errors import LedgerError
from events.games import command_of
from ledger.campaign.play.host import Interruption
from ledger.campaign.play.playable import Playable
from ledger.campaign.play.questions import Question
from ledger.campaign.play.shown import Moved
from ledger.cli.options import campaign, timeline_option
from ledger.cli.output import complain, note, say
from ledger.files.escapes import visible
from ledger.publish.document import WIDTH, as_text
from ledger.publish.games import pages_of

_WORDS = 'At any question, type "moves" for all the moves, "show" for the table, "undo", "help" or "quit".'
_MORE = (
    "Each move is recorded as it is made. A choice is its number, or a word of it. To make another move than the one"
    ' asked for, type its word. At a roll, "stir" followed by any words mixes them into the dice.'
)
_HELP = """Lead the table move by move, in a terminal.

Leave with quit, Ctrl-C or Ctrl-D, and run it again to pick the game up.

\b
Example:
  campaign {} play
"""


def play_command(name: str) -> click.Command:
    @click.command(help=_HELP.format(command_of(name)))
    @timeline_option
    def play(timeline: str | None) -> None:
        if not (sys.stdin and sys.stdin.isatty()):
            raise LedgerError(
                "play asks questions, and standard input is not a terminal",
                f"run it in a terminal, or make each move with its own command: see campaign {command_of(name)} --help",
            )
        # Once it is loaded, arrow keys edit an answer instead of becoming part of it. Not every Python has it.
        with suppress(ImportError):
            import_module("readline")
        _Terminal(name, timeline).play()

    return play


class _Terminal:
    def __init__(self, name: str, timeline: str | None) -> None:
        self._game, self._page, self._timeline = getattr(campaign(), name), pages_of(name).page, timeline

    def play(self) -> None:
        say(as_text([_WORDS]) + "\n")
        if self._game.moves(timeline=self._timeline).under_way:
            self._show()
        try:
            # Six-Siders' own `play` tells of its moves in another shape.
            Playable.play(self._game, self._ask, _tell, timeline=self._timeline)
        except (KeyboardInterrupt, EOFError):
            say()
        if self._game.moves(timeline=self._timeline).under_way:
            note("The game is kept as it stands. Run the same command to pick it up.")

    def _show(self) -> None:
        if self._page:
            say(as_text(self._page(self._game.show(timeline=self._timeline))))

    def _ask(self, question: Question) -> str | None:
        if question.problem:
            complain(question.problem.message, question.problem.hint)
        if question.choices:
            in_a_row = "  ".join(question.choices)
            say(in_a_row if len(in_a_row) <= WIDTH else "\n".join(question.choices))
        while True:
            match (answer := _line(question)).strip().lower():
                case "show":
                    self._show()
                case "help" | "?":
                    say(as_text([_WORDS, _MORE]))
                case "moves":
                    raise Interruption(browse=True)
                case "undo":
                    if self._undo():
                        raise Interruption
                case "quit" | "exit":
                    return None
                case _:
                    return answer

    def _undo(self) -> bool:
        try:
            _tell(self._game.undo(timeline=self._timeline))
        except LedgerError as error:
            complain(error.message, error.hint)
            return False
        return True


def _line(question: Question) -> str:
    prompt = f"{visible(question.text)}: "
    while True:
        try:
            # Stray bytes fail either in the reading or in the encoding, depending on the locale.
            return (getpass(f"(Hidden) {prompt}") if question.secret else input(prompt)).encode().decode()
        except UnicodeError:
            complain("that answer is not text in the terminal's encoding", "type it again")


def _tell(moved: Moved) -> None:
    """Prints a move without saying whose move is next, since the next question says that."""
    for line in moved.happened:
        say(as_text([line]))
