"""BuildGrid, its database and some workers on this machine, to test remote execution on.

`worker` and `sandbox` run in the `cluster` environment. The rest keeps to the standard library.
"""
