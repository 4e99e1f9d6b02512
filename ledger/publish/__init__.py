"""What the players read: bulletins and receipts."""
