"""The processes that specs run in: starting, isolating, limiting and ending them. No Keras."""
