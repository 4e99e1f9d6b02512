"""The phases of a turn. `decide.PHASES` gives their order."""
