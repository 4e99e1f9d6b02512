"""`six-siders play`: asking the host's questions at a terminal."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import click
from msgspec.structs import replace

from events.errors import LedgerError
from events.six_siders import DangerFaced
from ledger.cli.moves import say_move
from ledger.cli.options import campaign, timeline_option
from ledger.cli.output import complain, note, say
from ledger.files.escapes import visible
from ledger.games.six_siders.commands.host import Question
from ledger.games.six_siders.pages import page
from ledger.publish.document import as_text
from ledger.transactions.moves import Move
from projections.six_siders.state import IDLE
from projections.six_siders.views import Scoreboard, scores_in_words

_HELP = (
    'Each move is recorded as it is made, and a player with no choice is not asked. Type "show" at any time to see'
    ' the table, or "quit" to leave it. At a roll, "stir" followed by any words mixes them into the dice.'
)


@click.command()
@timeline_option
def play(timeline: str | None) -> None:
    """Lead the table through a whole game, in a terminal.

    Leave with quit, Ctrl-C or Ctrl-D, and run it again to pick the game up.

    \b
    Example:
      campaign six-siders play
    """
    if not (sys.stdin and sys.stdin.isatty()):
        raise LedgerError(
            "play asks questions, and standard input is not a terminal",
            "run it in a terminal, or make each move with its own command: see campaign six-siders --help",
        )
    # Once it is loaded, arrow keys edit an answer instead of becoming part of it. Not every Python has it.
    with suppress(ImportError):
        import_module("readline")
    game = campaign().six_siders

    def show() -> None:
        say(as_text(page(game.show(timeline=timeline))))

    say(as_text([_HELP]) + "\n")
    if game.show(timeline=timeline).phase not in IDLE:
        show()
    try:
        game.play(lambda question: _ask(question, show), _tell, timeline=timeline)
    except (KeyboardInterrupt, EOFError):
        say()
    if game.show(timeline=timeline).phase not in IDLE:
        note("The game is kept as it stands. Run the same command to pick it up.")


def _ask(question: Question, show: Callable[[], None]) -> str | None:
    if question.problem:
        complain(question.problem.message, question.problem.hint)
    while (word := (answer := _line(question.text)).strip().lower()) in ("show", "help", "?"):
        if word == "show":
            show()
        else:
            say(as_text([_HELP]))
    return None if word in ("quit", "exit") else answer


def _line(prompt: str) -> str:
    while True:
        try:
            # Stray bytes fail either in the reading or in the encoding, depending on the locale.
            return input(f"{visible(prompt)}: ").encode().decode()
        except UnicodeError:
            complain("that answer is not text in the terminal's encoding", "type it again")


def _tell(move: Move[Scoreboard]) -> None:
    """Prints a move without saying whose move is next, since the next question says that."""
    if any(event.kind == DangerFaced.kind for event in move.events):
        say_round(replace(move, next=""))
        say()
    else:
        say_move(replace(move, next=""))


def say_round(move: Move[Scoreboard]) -> None:
    """Prints the move that ends a round, then the scores, then whatever is next."""
    say_move(move, [f"Scores: {scores_in_words(move.table.players)}."])
