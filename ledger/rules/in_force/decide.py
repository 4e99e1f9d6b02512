"""In Force, as `decide` sees it. Nothing happens to it when an issue is resolved."""

from ledger.rules.games import Hooks
from ledger.rules.in_force import actions, pages, sheets, training, vitality

HOOKS = Hooks({**sheets.deciders, **actions.deciders, **vitality.deciders, **pages.deciders, **training.deciders})
