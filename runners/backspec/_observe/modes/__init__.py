"""How each mode runs. A mode's record in `_records/modes.py` names its module.

A module's `prepare` returns a function that makes the call and gives its results. Only what happens
inside `step.under_test` can count as raised by the call. The template of the same name writes the
mode out for `repro`. The halves of the moving modes share one, `move.jinja`.
"""
