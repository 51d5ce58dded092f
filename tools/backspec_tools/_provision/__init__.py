"""Installs the locked programs and Python environments into a per-user cache.

This package runs on the host's python3 before anything is installed, so it keeps to the standard
library. `conda` and `lock` are the exceptions: they have the bootstrap tools.
"""
