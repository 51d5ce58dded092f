"""Lets a plugin differ from a contract in a way in which Keras's own backends do by design.

An `except` entry names those backends, and cannot name every plugin that is like them.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from backspec._records import backends
from backspec._records.contract import ByDesign, CaseContract


def variants(case: CaseContract, backend: str) -> Iterator[CaseContract]:
    """The case with each built-in backend's entries opened to a plugin."""
    for model in backends.SHIPPED if backends.named(backend).is_plugin else ():
        if any(_is_open(x, part, model) for part in case.parts for x in part.by_design):
            steps = tuple(_opened(step, model) for step in case.steps)
            yield replace(_opened(case, model), steps=steps)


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
