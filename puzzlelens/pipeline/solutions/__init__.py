"""Compares a round's solved puzzles with its separate booklet of solutions."""
