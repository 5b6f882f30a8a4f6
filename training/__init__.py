"""Trains the two shipped nets on synthetic drawings."""
