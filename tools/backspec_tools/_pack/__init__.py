"""A pack is one file that observes specs on a machine that has only Python and a framework.

`writing` runs at home. The other modules run on that machine, where only NumPy can be counted on.
Its command line is `_cli/pack_command.py`.
"""
