"""The rules of Mystery Men."""
