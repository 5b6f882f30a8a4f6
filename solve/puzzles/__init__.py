"""What a puzzle is: its base classes, its names and limits, and the catalogue of genres."""
