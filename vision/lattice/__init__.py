"""Finds where the cells of a grid are."""
