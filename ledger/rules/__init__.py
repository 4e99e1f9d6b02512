"""The rules that all games share, and `decide`, which hands each decision to its game."""
