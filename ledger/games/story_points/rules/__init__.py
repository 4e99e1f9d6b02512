"""The rules of story points."""
