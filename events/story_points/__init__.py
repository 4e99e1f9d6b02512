"""The events of Four-Color Heroes' story points."""

from events.story_points import changes, holders, panels
from events.story_points.rules import Rules

__all__ = ["Rules", "changes", "holders", "panels"]
