"""The events of Mystery Men."""
