"""Taking in the players' messages: sorting, reading and recording them."""
