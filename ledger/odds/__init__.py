"""Exact odds, and worker processes for sampling."""
