"""The players' seats: a second application, for the room's network, that has none of the desk's routes."""
