"""Reads logic-puzzle booklets, solves their puzzles and gives the answer codes."""
