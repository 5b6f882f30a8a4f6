"""Reads what a heading and its rules say: which genre, and which further rules. Nothing here looks at a figure."""
