"""The backspec pipeline: compile, observe, judge, diff.

Every module is private. The interface is the spec format, the command line and `backspec_suite`.
"""
