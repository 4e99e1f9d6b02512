"""The odds of a duel, and of a whole turn."""
