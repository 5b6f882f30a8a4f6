"""From a file to the pixels and words of its pages."""
