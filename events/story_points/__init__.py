"""The events of story points, the economy of Four-Color Heroes."""
