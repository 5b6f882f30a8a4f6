"""From a page to figures, and from a figure to a typed puzzle."""
