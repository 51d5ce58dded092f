"""Compile: from a YAML file to a plan and a contract. Nothing here imports Keras."""
