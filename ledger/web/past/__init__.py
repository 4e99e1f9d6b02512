"""What the screens History and What If? share."""
