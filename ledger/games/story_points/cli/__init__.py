"""`campaign story-points`, at a terminal."""
