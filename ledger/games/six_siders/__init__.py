"""Four-Color Six-Siders."""
