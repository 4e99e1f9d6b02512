"""What is true of Four-Color Six-Siders at a point, and the words for it."""
