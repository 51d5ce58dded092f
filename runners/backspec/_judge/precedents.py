"""Lets a plugin differ from a contract in a way in which Keras's own backends do by design.

An `except` entry names those backends, and cannot name every plugin that is like them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from backspec._judge import refusals, terms, text
from backspec._records import backends
from backspec._records.contract import ByDesign, CaseContract
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome

_TOO_FEW = re.compile(r"\d+ devices are needed")


def variants(case: CaseContract, backend: str) -> Iterator[CaseContract]:
    """The case with each built-in backend's entries opened to a plugin."""
    for model in backends.SHIPPED if backends.named(backend).is_plugin else ():
        if any(_is_open(x, part, model) for part in case.parts for x in part.by_design):
            steps = tuple(_opened(step, model) for step in case.steps)
            yield replace(_opened(case, model), steps=steps)


def lack(case: CaseContract, outcome: Outcome, observation: Observation) -> str:
    """Why a plugin cannot run this call, if its exception is in words that no entry could have."""
    backend = observation.backend
    if not backends.named(backend).is_plugin or outcome.ending != "raised" or case.expect.raises:
        return ""
    frame = outcome.origin and outcome.origin.frame
    if frame and frame.code.startswith("raise ") and not refusals.is_from_plugin(outcome, backend):
        if not frame.is_in_spec:
            is_declined = f"not supported on the {backend} backend" in outcome.detail
            return f"Keras declines: {text.exception(outcome)}" * is_declined
        if _TOO_FEW.match(outcome.detail) and any(x.expect.unsupported for x in case.by_design):
            return f"The spec declines: {text.exception(outcome)}"
    # A lazy framework raises when the result is read, with no frame of the plugin's.
    is_own = refusals.is_from_plugin(outcome, backend) or (outcome.origin and not frame)
    if not is_own or refusals.is_slip(outcome) or refusals.is_accident(outcome):
        return ""
    for entry in case.by_design:
        named, raises = set(entry.when.backends or ()) & set(backends.SHIPPED), entry.expect.raises
        modes = {*(entry.when.modes or MODES)} - {"traced"} | {outcome.mode}
        # What JAX cannot trace, no compiler that needs static shapes can.
        is_of_tracing = "jax" in named and all(MODES[x].compiled for x in modes)
        applies = terms.holds(replace(entry.when, backends=None), observation, outcome.mode)
        is_lent = applies and (len(named) > 1 or is_of_tracing)
        if is_lent and raises and raises.type not in refusals.MISSING:
            return f"As on {min(named)}: {entry.because}"
    return ""


def _opened(part: CaseContract, model: str) -> CaseContract:
    entries = (_lent(x, model) if _is_open(x, part, model) else x for x in part.by_design)
    return replace(part, by_design=tuple(entries))


def _is_open(entry: ByDesign, part: CaseContract, model: str) -> bool:
    named, raises = set(entry.when.backends or ()) & set(backends.SHIPPED), entry.expect.raises
    if model not in named:
        return False
    if entry.expect.unsupported:
        return True
    # Which other words refuse an invalid call is for `refusals` to say.
    is_rewording = raises and part.expect.raises and raises.type != "ImportError"
    # What one backend alone may do, such as being less exact, is owed to its framework.
    return len(named) > 1 and not is_rewording


def _lent(entry: ByDesign, model: str) -> ByDesign:
    """An exception in place of a result shows only what the plugin lacks, so it is no pass."""
    return ByDesign(
        replace(entry.when, backends=None),
        replace(entry.expect, unsupported=True) if entry.expect.raises else entry.expect,
        f"As on {model}: {entry.because}",
    )
