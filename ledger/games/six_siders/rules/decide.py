"""Six-Siders, as the core sees it. A game goes on across a resolved issue, untouched."""

from ledger.games.six_siders.rules import auction, battle, seating
from ledger.rules.games import Hooks

HOOKS = Hooks({**seating.deciders, **auction.deciders, **battle.deciders})
