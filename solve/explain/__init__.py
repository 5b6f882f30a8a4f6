"""Walks from a puzzle's present state to its solution, in steps that a person can follow."""
