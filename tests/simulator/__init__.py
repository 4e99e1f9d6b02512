"""From one seed: every game in one campaign, with forks, retcons and exports, held to the invariants."""
