"""The events of In Force, a set of rules changes to Villains and Vigilantes 2.1."""

from events.in_force import actions, levels, sheets
from events.in_force.rules import Rules

__all__ = ["Rules", "actions", "levels", "sheets"]
