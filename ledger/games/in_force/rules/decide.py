"""In Force's hooks into the core. Nothing happens to the game when an issue is resolved."""

from ledger.games.in_force.rules import actions, pages, sheets, training, vitality
from ledger.rules.games import Hooks

HOOKS = Hooks({**sheets.deciders, **actions.deciders, **vitality.deciders, **pages.deciders, **training.deciders})
