"""The legal moves of story points."""
