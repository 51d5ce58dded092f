"""The benchmark of time and memory."""
