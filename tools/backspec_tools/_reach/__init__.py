"""Which observations a change to Keras or a plugin can reach. It reads source, and never runs it.

Packs carry the engine, which imports this package, so it needs only the standard library.
"""
