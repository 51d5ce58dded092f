"""Edits to a trial. Each takes a trial, a source of random choices and the trial's origin.

It gives None where it does not apply, and otherwise a trial with a label that says what is unusual.
"""
