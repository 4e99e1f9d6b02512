"""What `campaign demo` asks of a game. Each answers with `DEMO`, in its module `demo`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from events.games import GAMES
from ledger.files.text import StrPath


class Demo(NamedTuple):
    # Plays into a folder, tells the news as it is made, and returns the ledger's path.
    play: Callable[[StrPath, Callable[[str], None]], Path]
    # Commands that the user might try next, and any that are run at once to show how it ended.
    suggestions: Sequence[str]
    endings: Sequence[str] = ()


def demo_of(game: str) -> Demo:
    demo: Demo = GAMES[game].load("demo").DEMO
    return demo
