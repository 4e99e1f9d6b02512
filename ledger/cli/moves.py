"""Saying a move of a game at the table."""

from typing import Any

from events.games import game_of
from ledger.campaign.moves import Move
from ledger.cli.output import say
from ledger.publish.document import as_text
from projections.games import hooks_of
from projections.words import sentence


def say_move(move: Move[Any]) -> None:
    """The game's own events tell the dice, so the rolls are left to `campaign rolls`."""
    for event in move.events:
        if (game := game_of(event.kind)) and event.kind not in {each.kind for each in hooks_of(game).details}:
            say(as_text([sentence(event.summary)]))
    if move.next:
        say(f"Next: {sentence(move.next)}")
