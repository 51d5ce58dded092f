"""Compiles `write` and `export`, and refuses a case that its moving modes could not run."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from backspec._records import routes
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan, Export
from backspec._spec.cases import MergedCase
from backspec._spec.errors import unknown


def with_writer(plan: CasePlan, writing: CasePlan, case: MergedCase) -> CasePlan:
    """Only the writer's layers get the spec's weights, so the reader must find them in a file."""
    place = case.settings["write"].place
    for mode in (MODES[name] for name in plan.modes):
        if not mode.move or mode.exports:
            cause = f"a case with `write` cannot run in `{mode.name}`"
            raise place.error(f"{cause}; give it `modes` such as [to_next]")
    if plan.masked or writing.masked:
        raise place.error(
            "`write` takes NumPy arrays, which have no mask; use Masking or Embedding"
        )
    written = {layer.name for layer in writing.layers}
    layers = (dataclasses.replace(x, weights=()) if x.name in written else x for x in plan.layers)
    writing = dataclasses.replace(writing, modes=())
    return dataclasses.replace(plan, layers=tuple(layers), writing=writing)


def refuse_unused_export(cases: Sequence[MergedCase], plans: Sequence[CasePlan]) -> None:
    """A default at the top of the file has to be used by one of its cases, not by all."""
    given = [
        (x.settings["export"].place, plan)
        for x, plan in zip(cases, plans, strict=True)
        if x.setting("export")
    ]
    used = {place.keys for place, plan in given if plan.export}
    for place, _ in given:
        if place.keys not in used:
            raise place.error("no mode exports the case; give it one, such as `export_onnx`")


def _stays_among(backends: Sequence[str], mode: str, backend: str) -> bool:
    route = routes.of(mode, backend, "cpu")
    return {route.writer.name, route.reader.name} <= {*backends, *routes.RUNTIMES}


def checked(plan: CasePlan, case: MergedCase, options: str) -> CasePlan:
    moving = [MODES[name] for name in plan.modes if MODES[name].move]
    for mode in moving if plan.backends else ():
        if not any(_stays_among(plan.backends, mode.name, name) for name in plan.backends):
            cause = f"`{mode.name}` never runs, as one of its sides is not in `backends`"
            raise case.settings["backends"].place.error(cause)
    if moving and not plan.writing:
        if case.steps or case.setting("compile"):
            raise case.place.error(f"with `steps` or `compile`, `{moving[0].name}` needs `write`")
        if not plan.inputs:
            raise case.place.error(
                f"`{moving[0].name}` makes a model of the call, and needs an input"
            )
    if not any(mode.exports for mode in moving):
        return plan
    for name, tensor in plan.inputs.items():
        if tensor.dtype not in ("string", tensor.values.dtype.name):
            raise case.place.error(f"a runtime takes NumPy's dtypes, and {name} is {tensor.dtype}")
    if not (export := case.setting("export")):
        return plan
    place, layers = case.settings["export"].place, [layer.name for layer in plan.layers]
    if export.model and export.model not in layers:
        raise (place / "model").error(unknown("layer of the call", export.model, layers))
    if export.model and plan.masked:
        raise (place / "model").error("an exported model makes its own masks, so inputs take none")
    return dataclasses.replace(plan, export=Export(export.model or "", options, export.by_name))
