"""From a file to pages, and from a page to its text blocks."""
