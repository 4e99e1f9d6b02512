"""English in; a reading and its problems out."""
