"""The public library: `Campaign`, and a file for each group of commands that belongs to no one game."""
