"""Observe: runs a plan on one backend and records what happened. It knows no expectation.

It runs in users' environments too, so it needs only Keras 3, NumPy, the backend and Python 3.10.
"""
