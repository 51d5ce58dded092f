"""The backspec pipeline: compile, observe, judge, diff.

The interface is the spec format, the command line, `backspec_suite` and `backspec.adapter`.
"""
