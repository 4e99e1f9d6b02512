"""The public library: wiring only, with a file for each group of commands."""
