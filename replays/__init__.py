"""Running decisions through the rules. It is handed history, `decide` and dice, and returns events."""
