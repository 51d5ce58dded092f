"""Replays real fixes to Keras, and counts those that the catalogue sees."""
