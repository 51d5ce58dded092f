"""Faults in the families about training. Each is one edit to Keras's source."""
