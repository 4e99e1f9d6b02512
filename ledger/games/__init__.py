"""One folder for each game. The rest of `ledger` finds them only through the table in `events/games.py`."""
