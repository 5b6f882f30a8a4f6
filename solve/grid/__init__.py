"""Places on a board, and the board itself."""
