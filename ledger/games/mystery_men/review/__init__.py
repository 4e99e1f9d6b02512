"""What waits for the referee's eye, and settling it."""
