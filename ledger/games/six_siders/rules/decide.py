"""Six-Siders' hooks into the core. A game goes on untouched when an issue is resolved."""

from ledger.games.six_siders.rules import auction, battle, seating
from ledger.rules.games import Hooks

HOOKS = Hooks({**seating.deciders, **auction.deciders, **battle.deciders})
