"""What Mystery Men puts on the web site."""
