"""A season of Mystery Men, for `campaign demo`."""
