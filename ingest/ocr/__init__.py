"""Reads the words of a page that has only pixels."""
