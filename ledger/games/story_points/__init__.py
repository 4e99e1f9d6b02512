"""The story points of Four-Color Heroes."""
