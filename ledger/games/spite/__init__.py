"""Spite combat."""
