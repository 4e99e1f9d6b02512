"""Recording decisions. This is where the clock, the key and chance come in."""
