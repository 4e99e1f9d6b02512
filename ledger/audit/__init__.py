"""Checking history: verification, the proof of a roll, and reports on what differs between timelines."""
