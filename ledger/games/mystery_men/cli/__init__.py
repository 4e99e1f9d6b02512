"""The commands of Mystery Men, at a terminal."""
