"""One reader for each type of layer: from the marks of a figure to a typed puzzle."""
