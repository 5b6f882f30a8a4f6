"""Trains the shipped nets on synthetic drawings."""
