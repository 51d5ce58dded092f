"""Runs a layer or model that has no spec everywhere, and compares what it does."""
