"""Spite combat, as the core sees it."""

from ledger.rules.games import Hooks
from ledger.rules.spite import damage, fighters, fights, rounds

HOOKS = Hooks({**fighters.deciders, **fights.deciders, **rounds.deciders, **damage.deciders})
