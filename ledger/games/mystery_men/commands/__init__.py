"""The commands of Mystery Men, in the library."""
