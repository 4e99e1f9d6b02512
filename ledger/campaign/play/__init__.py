"""Play at the table: the legal moves of any game as data, for a page or a terminal."""
