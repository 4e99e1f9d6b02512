"""The state and views of the Superhero Funnel."""
