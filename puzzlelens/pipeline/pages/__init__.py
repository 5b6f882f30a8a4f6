"""Surveys each page, and deals its figures out to its sections."""
