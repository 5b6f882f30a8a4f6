"""Figures that are no grid: a mobile, and a block of guesses."""
