"""Restates each half of a moving mode as an ordinary case, which the templates can write out."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace
from pathlib import Path

import backspec
from backspec._judge import terms
from backspec._judge.verdict import Verdict
from backspec._records import moves, routes
from backspec._records.contract import CaseContract, Expectation
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import CasePlan, LayerPlan, Plan
from backspec_tools._engine import moving
from backspec_tools._engine.targets import Target

# Like a training mode, it takes NumPy arrays. Its template sets no flag of `compile`.
_SCRIPTED = replace(MODES["train"], runner="move", shows=MODES["to_next"].shows)
_SAVING = replace(MODES["reload"], runner="move")
_RUNTIMES = Path(backspec.__file__).with_name("_observe") / "runtimes"


@dataclass(frozen=True)
class Half:
    """What runs in one process. For a mode that does not move, that is the whole case."""

    verdict: Verdict
    case: CasePlan
    mode: Mode
    target: Target
    version: str

    @property
    def title(self) -> str:
        if runtime := routes.RUNTIMES.get(self.target.backend):
            return f"{runtime.title}, which needs no Keras"
        return f"Keras {self.version} on {self.target.label}"


def of(verdict: Verdict, case: CasePlan, target: Target, version: str) -> tuple[Half, Half | None]:
    """The writer and the reader. There is no reader if the writer is meant to refuse."""
    mode, journey = verdict.mode, verdict.outcome.journey
    route = routes.of(mode.name, target.backend, target.device)
    where = Observation(target.backend, target.device, {"keras": version}, ())
    parts = [
        replace(part, expect=its.expect, by_design=(), known=())
        for part, its in zip(
            verdict.case.parts, terms.terms_for(verdict.case, where, mode.name), strict=True
        )
    ]
    has_failed = bool(journey and journey.writer_failed)
    raises = parts[0].expect.raises if has_failed and not case.writing else None
    if raises and verdict.outcome.raised_while and not (mode.exports and raises.match):
        raises = None
    (writing,) = moves.to_write(Plan((case,)), [mode.name], route).cases
    nothing = replace(parts[0], expect=Expectation(raises=raises), compare=(), step="")
    writer = Half(
        _about(verdict, [nothing] * len(writing.calls), is_observed=False),
        writing,
        _SCRIPTED if case.writing else _SAVING,
        moving.at(route.writer, target),
        route.writer.release or version,
    )
    reading, how = (case, _SCRIPTED) if case.writing else (_loading(case, parts[0]), MODES["eager"])
    if mode.exports:
        reading, how = _serving(case, route), mode
    seen = _about(verdict, parts, is_observed=not has_failed and verdict.status != "not-run")
    reader = Half(seen, reading, how, moving.at(route.reader, target), version)
    return writer, None if raises else reader


def _about(verdict: Verdict, parts: list[CaseContract], is_observed: bool) -> Verdict:
    case = replace(parts[-1], steps=tuple(parts) if parts[1:] else ())
    if is_observed:
        return replace(verdict, case=case)
    unseen = Outcome(case.name, verdict.outcome.mode, "not-run")
    return replace(verdict, case=case, outcome=unseen, status="not-run", failures=())


def _with_masks_as_inputs(case: CasePlan) -> CasePlan:
    named = zip(case.argument_names, case.arguments, strict=True)
    inputs = {name: replace(tensor, mask=None) for name, tensor in named}
    return replace(case, inputs=inputs, params={}, layers=(), symbols=())


def _loading(case: CasePlan, contract: CaseContract) -> CasePlan:
    defined = (
        x for x in ast.parse(case.python).body if isinstance(x, ast.FunctionDef | ast.ClassDef)
    )
    known = ["AttachMask"] * bool(case.masked) + [x.name for x in defined if x.name[0] != "_"]
    objects = ", ".join(f"{name!r}: {name}" for name in known)
    model = "loaded" + "_" * max(
        map(len, ["", *(x for x in case.inputs if x.startswith("loaded"))])
    )
    layers = [LayerPlan(model, f"keras.saving.load_model('model.keras', {{{objects}}})")]
    for name in dict.fromkeys(variable.layer for variable in contract.expect.state.values()):
        found = (
            f"part for part in {model}._flatten_layers() if part.name == open('{name}.name').read()"
        )
        layers.append(LayerPlan(name, f"next({found})"))
    given = ", ".join(case.argument_names)
    call = f"{model}([{given}])" if case.argument_names[1:] else f"{model}({given})"
    return replace(_with_masks_as_inputs(case), layers=tuple(layers), call=call)


def _serving(case: CasePlan, route: routes.Route) -> CasePlan:
    """Its Python is the observer's own code for that runtime."""
    files = ("names.py", f"{route.reader.name.removesuffix('-runtime')}.py")
    modules = (ast.parse((_RUNTIMES / name).read_text("utf-8")).body[1:] for name in files)
    kept = (
        x for body in modules for x in body if not getattr(x, "module", "").startswith("backspec")
    )
    given = ", ".join(f"{name!r}: {name}" for name in case.argument_names)
    by_name = bool(case.export and case.export.by_name)
    call = f"load({routes.FORMATS[route.format].file!r})({{{given}}}, {by_name})"
    python = "\n".join(map(ast.unparse, kept))
    return replace(
        _with_masks_as_inputs(case), call=call, python=python, modules={}, config={}, data={}
    )
