"""Chooses the runs of the quick tier."""
