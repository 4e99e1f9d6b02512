"""The state and views of In Force."""
