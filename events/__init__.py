"""What happened: event types, their stored names and their bytes."""
