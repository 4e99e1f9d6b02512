"""What is true at a point: the state, `evolve` and the views. No dice and no rules."""
