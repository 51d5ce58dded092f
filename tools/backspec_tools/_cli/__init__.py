"""Parses the command line and shows results."""
