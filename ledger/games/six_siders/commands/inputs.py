"""Checks on what a caller passes to Six-Siders."""

from collections.abc import Iterable

from events.six_siders import Player
from ledger.games.six_siders.rules.seating import require_distinct
from ledger.transactions.inputs import newcomer, note_of
from projections.cast import cast_of
from projections.names import find
from projections.six_siders.state import Club
from projections.state import State


def players_called(state: State, names: Iterable[str]) -> tuple[Player, ...]:
    players = tuple(Player(*newcomer(state, name)) for name in names)
    require_distinct(players)
    return players


def seated(state: State, name: str) -> str:
    """The id of the named player at the table.

    Players of earlier games are left out, so that they make no short name ambiguous.
    """
    club, cast = state.of(Club), cast_of(state)
    return find(name, {id: [club.names[id], *cast[id]] for id in club.game.seats}, "player at the table")


def headline_of(text: str) -> str:
    return note_of(text, "headline", required=True)
