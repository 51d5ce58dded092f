"""Writes one case, in one mode, as a script that stands alone."""
