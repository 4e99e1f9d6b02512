"""Spite combat's hooks into the core."""

from ledger.games.spite.rules import damage, fighters, fights, rounds
from ledger.rules.games import Hooks

HOOKS = Hooks({**fighters.deciders, **fights.deciders, **rounds.deciders, **damage.deciders})
