"""What Mystery Men puts in a bulletin, and its receipts."""
