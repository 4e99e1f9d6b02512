"""`campaign spite`, at a terminal."""
