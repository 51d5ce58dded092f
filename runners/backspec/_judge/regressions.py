"""Tells a regression, where something that held no longer does, from a fix or a failure that has
moved on to its next error."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from backspec._judge import symptoms
from backspec._judge.verdict import Status, Verdict
from backspec._records.contract import Symptom

_ENDS_THE_CALL = ("raises", "setup", "crash", "timeout")
_OF_EACH_OUTPUT = ("shape", "dtype", "values", "mask", "storage", "properties")
_ATTEMPT = re.compile(r"(, in the \w+ run)?(, with [\w ]+)?$")  # Another run, or a variant.


@dataclass(frozen=True)
class _Fault:
    step: int | None  # None if it may be in any.
    check: str
    rest: str | None  # What it is about, and in which attempt. None if it may be anything.
    at: np.ndarray | None = None
    is_exception: bool = False  # In `raises`, as against a call that should have raised.

    @property
    def attempt(self) -> str:
        found = _ATTEMPT.search(self.rest or "")
        return found[0] if found else ""


def excused(verdict: Verdict) -> Verdict:
    """As `fixed` or `changed`, if it is red and no regression."""
    if verdict.status == "stale":
        return _as(verdict, "fixed")
    if verdict.status != "fail" or not (before := _before(verdict)):
        return verdict
    now = (_fault(verdict, one) for one in symptoms.of_verdict(verdict, only_failures=True))
    is_old = all(any(_covers(one, fault, before, verdict) for one in before) for fault in now)
    return _as(verdict, "changed") if is_old else verdict


def _as(verdict: Verdict, status: Status) -> Verdict:
    steps = tuple(replace(step, status=status) for step in verdict.steps)
    return replace(verdict, status=status, steps=steps)


def _before(verdict: Verdict) -> list[_Fault]:
    if any(bug.is_optional for bug in verdict.bugs):  # It may have held here all along.
        return []
    if pins := symptoms.pins_of(verdict):
        return [_fault(verdict, pin.symptom) for pin in pins]
    steps = [part.step for part in verdict.case.parts]
    return [
        _Fault(steps.index(bug.step) if bug.step else None, check, None)
        for bug in verdict.bugs
        for check in bug.fails
    ]


def _fault(verdict: Verdict, symptom: Symptom) -> _Fault:
    prefixes = [symptoms.prefix(part) for part in verdict.case.parts]
    step = max((n for n, one in enumerate(prefixes) if symptom.of.startswith(one)), default=0)
    check, rest = re.split(r"(?=\W|$)", symptom.of.removeprefix(prefixes[step]), maxsplit=1)
    return _Fault(step, check, rest, symptom.at, bool(re.match(r"\w+(:|$)", symptom.says)))


def _covers(old: _Fault, new: _Fault, before: list[_Fault], verdict: Verdict) -> bool:
    """Whether `new` failed before too, or could not be checked because of `old`."""
    if old.step is not None and new.step is not None and old.step != new.step:
        must_return = not verdict.case.parts[old.step].expect.raises
        return old.step < new.step and old.check in _ENDS_THE_CALL and must_return and not old.rest
    if old.check == new.check == "raises" and old.is_exception and not new.is_exception:
        return False  # It was at least refused.
    if old.check == new.check and old.rest in (None, new.rest):
        return old.at is None or (new.at is not None and bool(np.isin(new.at, old.at).all()))
    if old.check in _ENDS_THE_CALL:
        if old.rest:
            return old.attempt == new.attempt
        # Where only one of two runs raised, a pin does not say which, so the other may have held.
        has_both = any(one.check == "raises" and "run" in one.attempt for one in before)
        return old.check != "raises" or len(verdict.mode.runs) == 1 or has_both
    if old.check == "shape":
        return new.check == "values" and old.rest in (None, new.rest)
    return old.check == "outputs" and new.check in _OF_EACH_OUTPUT
