"""What the players read: bulletins and the web site."""
