"""Gives every mark of a grid exactly one owner, so that none is overlooked."""
