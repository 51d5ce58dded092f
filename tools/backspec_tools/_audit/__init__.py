"""Watches a user's program for the known bugs that it meets.

`program`, `watcher` and `conditions` run in the user's interpreter, on the standard library alone.
"""
