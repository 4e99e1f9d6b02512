"""The state and views of Mystery Men."""
