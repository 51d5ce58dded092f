"""Faults that show only on an unusual input, and how many of them `backspec hunt` finds."""
