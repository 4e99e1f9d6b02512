"""The rules of Tag."""
