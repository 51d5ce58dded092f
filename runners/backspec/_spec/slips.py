"""Warns of what a spec may do, but probably did not mean to."""

from __future__ import annotations

import re
from collections.abc import Sequence

from packaging.version import Version

from backspec._records.contract import CaseContract
from backspec._records.plan import CasePlan
from backspec._spec import keras_api, model, pins
from backspec._spec.cases import MergedCase
from backspec._spec.errors import KeyPath, Place


def warn(
    spec: model.Spec,
    root: Place,
    cases: Sequence[MergedCase],
    plans: Sequence[CasePlan],
    contracts: Sequence[CaseContract],
) -> None:
    if spec.since and Version(spec.since) > Version(keras_api.pinned_release()):
        cause = f"Keras {spec.since} is newer than the pinned one, on which nothing is checked"
        (root / "since").warn(cause)
    _unused_names(cases, plans)
    for case in contracts:
        for bug in pins.unpinned(case):
            cause = "this entry has no pin, so another bug could hide behind it; run `backspec pin`"
            root.warnings[f"{bug.source}: {cause}"] = None


def _unused_names(cases: Sequence[MergedCase], plans: Sequence[CasePlan]) -> None:
    """A default at the top of the file has to be used by one of its cases, not by all."""
    causes: dict[KeyPath, tuple[Place, str]] = {}
    used: set[KeyPath] = set()
    for case, plan in zip(cases, plans, strict=True):
        said = [str(item.value) for part in case.parts for item in part.expect.values()]
        said += [str(entry.value.expect) for entry in case.excepts]
        expected = set(re.findall(r"\w+", " ".join(said)))
        for name, (text, _) in reversed(case.defined.items()):
            expected |= set(re.findall(r"\w+", text)) if name in expected else set()
        sides = [plan, plan.writing or plan]
        inputs = {name for side in sides for name in side.inputs}
        reached = inputs.union(*([*x.params, *(layer.name for layer in x.layers)] for x in sides))
        # A matrix `dtype` also reaches each input that has no dtype of its own.
        if any(case.inputs[name].value.dtype is None for name in inputs):
            reached.add("dtype")
        for axis in case.point:
            place = case.settings["matrix"].place / axis
            cause = f"the call does not use the matrix name `{axis}`, so its cases all run the same"
            causes[place.keys] = place, cause
            used |= {place.keys} if axis in reached else set()
        for name, (_, place) in case.defined.items():
            causes[place.keys] = place, f"nothing uses `{name}`"
            used |= {place.keys} if name in expected else set()
        for name, (_, place) in {**case.inputs, **case.layers, **case.written_params}.items():
            causes[place.keys] = place, f"nothing uses `{name}`"
            used |= {place.keys} if {name, f"{name}_mask"} & (reached | expected) else set()
    for keys, (place, cause) in causes.items():
        if keys not in used:
            place.warn(cause)
