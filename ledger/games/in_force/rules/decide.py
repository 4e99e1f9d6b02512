"""In Force, as `decide` sees it. Nothing happens to it when an issue is resolved."""

from ledger.games.in_force.rules import actions, pages, sheets, training, vitality
from ledger.rules.games import Hooks

HOOKS = Hooks({**sheets.deciders, **actions.deciders, **vitality.deciders, **pages.deciders, **training.deciders})
