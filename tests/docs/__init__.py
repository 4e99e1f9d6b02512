"""Runs the examples in the docs. `python -m tests.docs` rewrites their output and the command reference."""
