"""Seals, verification and the proof of a roll."""
