"""`backspec hunt`: varies the cases of specs, and writes a short spec for each bug that it meets.

`origin` reads a spec as trials, `vary/` edits them, and `examiner` runs them. `oracles` says what
looks wrong, `triage` has what is new shrunk, and `findings` writes it. `search` drives them all.
"""
