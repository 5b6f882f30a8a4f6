"""The puzzle file: from bytes to JSON values, to fields, to a puzzle, and back."""
