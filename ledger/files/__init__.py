"""The files that a referee writes: teams, announcements and house rules."""
