"""Keeping secret identities out of what becomes public."""

from msgspec.structs import replace

from events.mystery_men.orders import Problem
from ledger.games.mystery_men.orders.reading import Reading
from ledger.games.mystery_men.private_details import details_of
from ledger.transactions.workspace import Workspace
from projections.names import mentions_of
from projections.state import State

_MASK = "[secret identity]"


def public_reading(workspace: Workspace, state: State, read: Reading) -> Reading:
    """The reading with the team's secret identities masked.

    All that enters a timeline becomes public, and a player may well write a hero's other name.
    """
    identities = details_of(workspace, state.mystery_men.teams[read.team]).identities.values()
    if not identities:
        return read

    def mask(text: str) -> str:
        pieces, done = [], 0
        for start, end in mentions_of(identities, text):
            pieces += [text[done:start], _MASK]
            done = end
        return "".join(pieces) + text[done:]

    def masked(problem: Problem) -> Problem:
        if mask(problem.text) == problem.text:
            return problem
        # Its message may quote any part of the name.
        return replace(problem, text=mask(problem.text), message="it could not be read", hint="say it more plainly")

    return replace(
        read,
        text=mask(read.text),
        notes=tuple(map(mask, read.notes)),
        orders=tuple(replace(order, engages=mask(order.engages)) for order in read.orders),
        public_problems=tuple(map(masked, read.public_problems)),
    )
