"""Sees what is printed in and around a grid, knowing no genre."""
