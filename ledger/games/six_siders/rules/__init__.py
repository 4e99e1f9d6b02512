"""The rules of Four-Color Six-Siders."""
