"""The steps that lead from a file to its results."""
