"""Scores recognition against labelled sets."""
