"""Which observations a change to Keras's source can reach. It reads that source, and never runs it.

Packs carry the engine, which imports this package, so it needs only the standard library.
"""
