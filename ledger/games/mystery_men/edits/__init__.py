"""What a What If? can change in Mystery Men. Each function here has the name of an argument of `what_if`."""

from ledger.games.mystery_men.edits.announcements import announce
from ledger.games.mystery_men.edits.chosen_orders import orders

__all__ = ["announce", "orders"]
