"""The events of the Superhero Funnel."""

from events.funnel import exams, panels, strips
from events.funnel.rules import Rules

__all__ = ["Rules", "exams", "panels", "strips"]
