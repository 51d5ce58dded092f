"""Scores a backend, and says what its author should write next."""
