"""The campaign's web site: static pages, made from the players' copy of history."""
