"""The rules of the Superhero Funnel."""
