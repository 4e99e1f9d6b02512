"""The events of spite combat."""

from events.spite import fighters, fights
from events.spite.rules import Rules

__all__ = ["Rules", "fighters", "fights"]
