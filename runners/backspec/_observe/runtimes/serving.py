"""Runs one case on a runtime."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from backspec._observe import case_files, messages, tracebacks
from backspec._observe.process import resources
from backspec._observe.runtimes import Runtime, Served
from backspec._observe.runtimes.names import CannotConvert
from backspec._records.observation import Outcome, Output
from backspec._records.plan import CasePlan


def observe(case: CasePlan, mode: str, runtime: Runtime) -> Outcome:
    if refusal := case_files.refusal(case.files):
        return Outcome(case.name, mode, "broken", refusal)
    with case_files.unpacked(case.files):
        try:
            served = runtime.open(runtime.file)
        except Exception as error:
            return _raised(case, mode, error, "loading the file")
        first, *others = (_attempt(case, mode, served, one) for one in ("", *case.fillings))
    crash = next((one for one in others if one.transient), None)
    return crash or replace(first, others=tuple(others) if first.ending == "returned" else ())


def _attempt(case: CasePlan, mode: str, served: Served, variant: str) -> Outcome:
    filled = case.fillings.get(variant, {})
    named = zip(case.argument_names, case.arguments, strict=True)
    inputs = {name: filled.get(name, tensor.values).copy() for name, tensor in named}
    try:
        results = served(inputs, bool(case.export and case.export.by_name))
    except CannotConvert as error:
        return Outcome(case.name, mode, "broken", messages.message(error), variant=variant)
    except Exception as error:
        return replace(_raised(case, mode, error, "running the file"), variant=variant)
    outputs = tuple(map(_described, results))
    return Outcome(case.name, mode, "returned", outputs=outputs, variant=variant)


def _raised(case: CasePlan, mode: str, error: Exception, doing: str) -> Outcome:
    if lack := resources.shortage(error):
        return Outcome(case.name, mode, "crash", f"the machine ran short: {lack}")
    said, classes = messages.message(error), messages.classes(error)
    origin = tracebacks.origin(error)
    return Outcome(case.name, mode, "raised", said, classes, raised_while=doing, origin=origin)


def _described(result: Any) -> Output:
    array = np.array(result)
    if array.dtype.kind in "OSU":
        texts = [x.decode(errors="replace") if isinstance(x, bytes) else str(x) for x in array.flat]
        return Output(array.shape, "string", np.array(texts, str).reshape(array.shape))
    is_storable = array.dtype.type.__module__ == "numpy"
    return Output(array.shape, array.dtype.name, array if is_storable else array.astype(np.float32))
