"""One reader a genre: from the marks of a figure to a typed puzzle."""
