"""Reading the files that a referee writes, such as house rules and random tables, and the templates for them."""
