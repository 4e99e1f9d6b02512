"""Streams, timelines, snapshots and exports."""
