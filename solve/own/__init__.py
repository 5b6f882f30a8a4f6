"""A user's own genres, from the files that `--genres` names. A run that has none imports nothing from here."""
