"""The events of Mystery Men."""

from events.mystery_men import announcements, contact, fights, orders, rulings, seasons, teams, turn
from events.mystery_men.rules import Rules

__all__ = ["Rules", "announcements", "contact", "fights", "orders", "rulings", "seasons", "teams", "turn"]
