"""How each genre and its solution are drawn. Relatives share a file."""
