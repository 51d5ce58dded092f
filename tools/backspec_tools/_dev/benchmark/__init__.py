"""The benchmark of time and memory, and the checks that reuse spares only what it may."""
