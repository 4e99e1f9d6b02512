"""Reading and writing the files of teams, issues and orders."""
