"""Watches a user's program for the known bugs that it meets.

`program`, `watcher` and `conditions` keep to the standard library, as they run inside the user's own interpreter.
"""
