"""Checks on what a caller passes to Six-Siders."""

from collections.abc import Iterable

from events import limits
from events.errors import LedgerError
from events.six_siders import Player
from ledger.campaign.inputs import newcomer, words_of
from ledger.rules.six_siders.seating import require_distinct
from projections.cast import cast_of
from projections.names import find
from projections.six_siders.state import Club
from projections.state import State
from projections.words import one_line


def players_called(state: State, names: Iterable[str]) -> tuple[Player, ...]:
    """Someone whom the campaign knows keeps their name as it is spelt there."""
    cast, found = cast_of(state), (newcomer(state, name) for name in names)
    players = tuple(Player(id, cast[id][0] if id in cast else name) for id, name in found)
    require_distinct(players)
    return players


def seated(state: State, name: str) -> str:
    """Players of earlier games are left out, so that they make no short name ambiguous."""
    club, cast = state.of(Club), cast_of(state)
    return find(name, {id: [club.names[id], *cast[id]] for id in club.game.seats}, "player at the table")


def headline_of(text: str) -> str:
    if len(text := one_line(text)) > limits.NOTE_LENGTH:
        raise LedgerError(f"the headline is past the limit of {limits.NOTE_LENGTH} characters", "shorten it")
    return words_of(text, "headline")
