"""Sees answers on the page, for each type of answer layer: printed solutions, and a player's work."""
