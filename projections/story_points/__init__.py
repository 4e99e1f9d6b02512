"""The state and views of story points."""
