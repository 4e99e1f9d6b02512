"""The Superhero Funnel."""
