"""The rules of In Force."""
