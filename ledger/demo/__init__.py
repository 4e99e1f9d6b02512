"""What the demos of all games share."""
