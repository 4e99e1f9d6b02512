"""Reading and writing a character's sheet."""
