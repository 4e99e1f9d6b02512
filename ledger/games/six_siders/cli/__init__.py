"""`campaign six-siders`, at a terminal."""
