"""Reads a spec as the trials that a hunt starts from, and learns what its inputs must be like."""

from __future__ import annotations

import ast
import collections
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from backspec._records.contract import CaseContract, Clauses, seen_in
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan
from backspec._spec import cases, companion, model, plans, tensors, validation
from backspec._spec.cases import MergedCase
from backspec_tools._engine.compile_cache import compile_one
from backspec_tools._engine.specs import Spec
from backspec_tools._hunt import calls, structure
from backspec_tools._hunt.trial import (
    ABOUT_VALUES,
    Array,
    Ends,
    Layer,
    Step,
    Trial,
    names_in,
    nodes,
)

# The others say what is true of the inputs as they are written, and of no others.
_KEYS_THAT_FOLLOW = ("reference", "values", "state", "logs", "dtype", "tolerance")
_MOST_ELEMENTS = 20_000


@dataclass(frozen=True)
class Start:
    """A case of the spec."""

    trial: Trial  # With every mode that its variations may run in.
    plan: CasePlan
    contract: CaseContract


@dataclass(frozen=True)
class Origin:
    path: Path
    spec: Spec
    python_file: str
    starts: list[Start]
    ends: dict[str, Ends]  # Of each input's finite values, over all cases.
    structures: dict[str, frozenset[str]]  # What is true of an input in every case.
    arguments: dict[str, list[Any]]  # The values that each argument or param has in some case.
    has_open_values: bool  # Some case has no one right result, such as the signs of eigenvectors.


def read(path: Path) -> Origin:
    """Raises SpecError if the spec is bad."""
    spec = compile_one(path).without_laws
    document, root = validation.load(model.Spec, path, str(path))
    python = companion.read(document.python, path, root / "python")
    has_run = {mode for case in spec.plan.cases for mode in case.modes}
    starts = [
        Start(trial, plan, contract)
        for case, plan, contract in zip(
            cases.expand(document, root), spec.plan.cases, spec.contract.cases, strict=True
        )
        if is_dense(plan, contract)
        and (modes := _modes(plan, has_run))
        and (trial := _trial(case, plan, contract, modes, python, document.since))
        and sum(array.values.size for array in trial.arrays.values()) <= _MOST_ELEMENTS
    ]
    valid = [one for one in starts if not any(x.expect.raises for x in one.contract.parts)]
    starts = _with_general_references(valid or starts)
    trials = [start.trial for start in starts]
    is_open = any(x.expect.properties and "values" not in x.compare for x in spec.contract.cases)
    learnt = _ends(trials), structure.shared(trials), _arguments(trials)
    return Origin(path, spec, document.python or "", starts, *learnt, is_open)


def is_dense(plan: CasePlan, contract: CaseContract) -> bool:
    """A trial's tensors are dense, so a case about sparse or ragged ones is left alone."""
    is_given = any(x.storage for x in plan.inputs.values())
    return not is_given and not any(x.storage for x in clauses_of(contract))


def clauses_of(case: CaseContract) -> list[Clauses]:
    return [x for part in case.parts for x in (part.expect.every, *(part.expect.outputs or ()))]


def _with_general_references(starts: list[Start]) -> list[Start]:
    """One that is given only for NaN, such as `x` for a noise layer, holds for nothing else.
    Nor does one that knows which way a condition in the call goes."""
    cases_of = collections.defaultdict(set)
    for start in starts:
        cases_of[tuple(start.trial.references)].add(start.plan.name.partition("[")[0])

    def marked(trial: Trial) -> Trial:
        if len(cases_of[tuple(trial.references)]) > 2:
            return replace(trial, is_general=True)
        floats = [array.values for array in trial.inputs.values() if array.is_float]
        is_blank = any(one.size and not np.isfinite(one).any() for one in floats)
        found = (node for source in trial.code for node in nodes(source))
        branches = any(isinstance(node, ast.Compare | ast.IfExp) for node in found)
        return trial.without(*ABOUT_VALUES) if is_blank or branches else trial

    return [replace(start, trial=marked(start.trial)) for start in starts]


def _modes(plan: CasePlan, has_run: set[str]) -> tuple[str, ...]:
    """Some calls cannot be symbolic or compiled, so only a mode that the spec has is tried."""
    plain = "train_eager" if any(MODES[mode].trains for mode in plan.modes) else "eager"
    if plain not in plan.modes:
        return ()
    if plain != "eager":
        return (plain,)
    compiles = "jit" in plan.modes or ("jit" in has_run and "symbolic" in plan.modes)
    return (plain, *["symbolic"] * ("symbolic" in plan.modes), *["jit"] * compiles)


def _trial(
    case: MergedCase,
    plan: CasePlan,
    contract: CaseContract,
    modes: tuple[str, ...],
    python: companion.Companion,
    since: str | None,
) -> Trial:
    materials = plans.make_materials(case)
    inputs = {}
    for name, tensor in materials.inputs.items():
        unknown = frozenset(n for n, size in enumerate(tensor.shape) if size is None)
        drawn = _drawn(case.inputs[name].value, tensor.dtype)
        inputs[name] = Array(tensor.values, tensor.dtype, unknown, tensor.mask, drawn)
    layers = {}
    for name in (layer.name for layer in plan.layers):
        written, weights = case.layers[name].value, {}
        for (key, spec), values in zip(
            written.weights.items(), materials.weights[name].values(), strict=True
        ):
            dtype = spec.dtype or values.dtype.name
            weights[key] = Array(values, dtype, drawn=_drawn(spec, dtype))
        layers[name] = Layer(written.make, written.build, weights)
    kept = "config", "compile", "masking", "backends"
    settings = {key: _plain(case.setting(key)) for key in kept}
    if any(_has_own_mask(part) for part in case.parts):  # That one holds for these inputs only.
        settings["masking"] = ["consumes"] * ("consumes" in contract.masking)
    trial = Trial(
        steps=tuple(_steps(case)),
        inputs=inputs,
        params=_plain(case.params),
        layers=layers,
        define={name: source for name, (source, _) in case.defined.items()},
        modes=modes,
        compare=tuple(x for x in contract.compare if x in seen_in(modes[0])),
        settings={key: value for key, value in settings.items() if value},
        python=python,
        since=since,
        has_one_output=not contract.expect.outputs and contract.expect.every.values is not None,
    )
    used = trial.names_in_code.union(*map(names_in, trial.references))
    return replace(trial, inputs={k: x for k, x in inputs.items() if {k, f"{k}_mask"} & used})


def _has_own_mask(case: MergedCase) -> bool:
    outputs = case.expect["outputs"].value if "outputs" in case.expect else []
    return "mask" in case.expect or any("mask" in output.given() for output in outputs)


def _drawn(spec: model.TensorSpec, dtype: str) -> Ends | None:
    return tensors.range_of(spec, dtype) if spec.values is None else None


def _steps(case: MergedCase) -> Iterator[Step]:
    last: Step | None = None
    for n, part in enumerate(case.parts):
        expect = {k: _plain(x) for k, (x, _) in part.expect.items() if k in _KEYS_THAT_FOLLOW}
        name, call = part.step.partition("[")[0], part.setting("call")
        step = Step(name, call, expect, {key: [_plain(x)] for key, x in part.turn.items()})
        if last and len(step.repeat) == 1 and (last.name, last.expect) == (name, expect):
            last = replace(last, repeat={k: x + step.repeat[k] for k, x in last.repeat.items()})
            continue
        if last:
            yield last
        is_first = all(x.step.partition("[")[0] != name for x in case.parts[:n])
        last = step if is_first else replace(step, name=f"{name}_{n}")
    assert last
    yield last


def _plain(value: Any) -> Any:
    """Without the classes by which the reader remembers how a value was written."""
    if isinstance(value, BaseModel):
        return _plain(value.model_dump(exclude_none=True))
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_plain, value))
    return next((kind(value) for kind in (float, str) if isinstance(value, kind)), value)


def _ends(trials: list[Trial]) -> dict[str, Ends]:
    found: dict[str, list[float]] = collections.defaultdict(list)
    for name, array in (item for trial in trials for item in trial.inputs.items()):
        if array.values.dtype.kind in "fiu":
            found[name] += [*(array.drawn or ()), *array.values[np.isfinite(array.values)].tolist()]
    return {name: (min(own), max(own)) for name, own in found.items() if own}


def _arguments(trials: list[Trial]) -> dict[str, list[Any]]:
    found: dict[str, dict[str, Any]] = collections.defaultdict(dict)
    for trial in trials:
        passed = (item for call in calls.in_trial(trial) for item in call.values().items())
        params = (item for item in trial.params.items() if item[0] != "dtype")  # The inputs'.
        for key, value in (*passed, *params):
            found[key][repr(value)] = value
    return {key: list(own.values()) for key, own in found.items()}
