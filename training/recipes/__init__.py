"""Each net's shape, loss and scores."""
