"""In Force."""
