"""Schedules the pipeline without Bazel."""
