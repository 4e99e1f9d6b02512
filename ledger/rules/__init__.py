"""The rules: `decide`, with a folder for each game."""
