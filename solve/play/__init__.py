"""A player's side of a puzzle: what there is to write, and the next step."""
