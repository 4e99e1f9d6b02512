"""`campaign funnel`, at a terminal."""
