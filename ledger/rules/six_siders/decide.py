"""Six-Siders, as the core sees it. A game goes on across a resolved issue, untouched."""

from ledger.rules.games import Hooks
from ledger.rules.six_siders import auction, battle, seating

HOOKS = Hooks({**seating.deciders, **auction.deciders, **battle.deciders})
