"""One file a genre: its puzzle type, its model and its checker."""
