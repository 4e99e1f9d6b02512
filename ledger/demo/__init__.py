"""The example campaign."""
