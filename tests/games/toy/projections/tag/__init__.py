"""The state and views of Tag."""
