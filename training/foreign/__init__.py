"""Random boards as other programs draw them, so that the board net does not learn only our own hand."""
