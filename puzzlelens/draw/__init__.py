"""Puzzles and solutions as drawings."""
