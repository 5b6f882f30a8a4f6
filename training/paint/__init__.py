"""Paints random puzzle figures, and remembers what a net should find in them."""
