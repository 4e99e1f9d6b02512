"""`campaign tag`, at a terminal."""
