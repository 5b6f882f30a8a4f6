"""Trains the sentence net on model-written wordings. `docs/language.md` has their format."""
