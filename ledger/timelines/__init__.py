"""Forking, editing and retconning stored history."""
