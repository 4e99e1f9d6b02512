"""`campaign in-force`, at a terminal."""
