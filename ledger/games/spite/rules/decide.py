"""Spite combat, as the core sees it."""

from ledger.games.spite.rules import damage, fighters, fights, rounds
from ledger.rules.games import Hooks

HOOKS = Hooks({**fighters.deciders, **fights.deciders, **rounds.deciders, **damage.deciders})
