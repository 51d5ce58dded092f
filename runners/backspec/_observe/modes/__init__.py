"""How each mode runs. A mode's record in `_records/modes.py` names its module.

A module's `run_step` returns the call's results. Only what it does inside `step.under_test` can
count as raised by the call. The template of the same name writes the mode out for `repro`.
"""
