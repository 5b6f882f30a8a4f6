"""Weighs all that is known of one puzzle, and writes its entry. Nothing here reads a page or runs the solver."""
