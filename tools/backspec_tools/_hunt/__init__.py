"""`backspec hunt`: varies the cases of specs, and writes a short spec for each bug that it meets.

`origin` reads a spec as trials, `vary/` edits them, and `running` observes them. `oracles` says
what looks wrong, `following` has it shrunk, and `report` writes it. `search` drives them all.
"""
