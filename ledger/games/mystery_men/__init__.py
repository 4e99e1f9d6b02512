"""Mystery Men, the play-by-e-mail game."""
