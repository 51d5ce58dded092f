"""Compiles the part of a case that runs."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from backspec._records.contract import Contract, seen_in
from backspec._records.modes import MODES, default_modes
from backspec._records.plan import CasePlan, LayerPlan, Plan, Tensor, Weight
from backspec._spec import calls, masking, moving, tensors
from backspec._spec.cases import MergedCase
from backspec._spec.companion import Companion
from backspec._spec.errors import Place
from backspec._spec.references import Scope

MAX_TOTAL_ELEMENTS = 200_000_000


@dataclass(frozen=True)
class Materials:
    """A case's tensors, as the spec writes them."""

    inputs: dict[str, Tensor]
    weights: dict[str, dict[str | int, np.ndarray]]  # By layer, then by name or else by position.

    def arrays(self) -> dict[str, np.ndarray]:
        """Those that a reference can name."""
        inputs = self.inputs.items()
        return {
            **{f"{name}_mask": tensor.mask for name, tensor in inputs if tensor.mask is not None},
            **{f"{name}_stored": tensor.stored for name, tensor in inputs if tensor.storage},
            **{k: a for own in self.weights.values() for k, a in own.items() if isinstance(k, str)},
            **{name: tensor.values for name, tensor in inputs},
        }

    def scope(self, case: MergedCase) -> Scope:
        return Scope(self.arrays(), case.params | case.turn, case.defined)

    @property
    def named_weights(self) -> dict[str, Weight]:
        return {
            key: Weight(layer, position)
            for layer, own in self.weights.items()
            for position, key in enumerate(own)
            if isinstance(key, str)
        }

    @property
    def differentiable(self) -> dict[str, Tensor]:
        """The inputs and the named weights."""
        weights = {name: self.weights[one.layer][name] for name, one in self.named_weights.items()}
        return {k: Tensor(x, x.dtype.name, x.shape) for k, x in weights.items()} | self.inputs


def refuse_too_much(cases: Sequence[MergedCase]) -> None:
    """Before any tensor is made."""
    total = 0
    for case in cases:
        layers = (layer.value for layer in case.layers.values())
        specs = [x.value for x in case.inputs.values()]
        specs += [weight for layer in layers for weight in layer.weights.values()]
        # One that is too large by itself gets a message of its own.
        total += sum(min(tensors.elements(spec), tensors.MAX_ELEMENTS) for spec in specs)
        if total > MAX_TOTAL_ELEMENTS:
            limit = f"the limit of {MAX_TOTAL_ELEMENTS:,} elements"
            raise case.place.error(f"the tensors of all cases together have more than {limit}")


def make_materials(case: MergedCase, seed: int = 0) -> Materials:
    dtype = case.point.get("dtype", "float32")
    make = functools.partial(tensors.make_tensor, seed=seed)
    inputs = {name: make(name, *spec, dtype) for name, spec in case.inputs.items()}
    taken = {*inputs, *case.params, *case.defined}
    weights: dict[str, dict[str | int, np.ndarray]] = {name: {} for name in case.layers}
    for name, (layer, place) in case.layers.items():
        for key, spec in layer.weights.items():
            where = place / "weights" / (int(key) if key.isdecimal() else key)
            if spec.sparse or spec.ragged:
                raise where.error("a weight is dense")
            if key.isdecimal():
                # No reference sees it, so it keeps its precision until it meets its variable.
                tensor = make(tensors.weight_name(name, key), spec, where, "float64")
                weights[name][int(key)] = tensor.values
            elif key in taken:
                raise where.error(
                    f"the name '{key}' is taken; a reference could not tell them apart"
                )
            else:
                weights[name][key] = make(key, spec, where).values
                taken.add(key)
    return Materials(inputs, weights)


def choose_modes(case: MergedCase) -> tuple[str, ...]:
    traits = ["call", *(case.setting("masking") or ()), *["layers"] * bool(case.layers)]
    traits += ["grad"] if "grad" in case.expect and case.expect["grad"].value else []
    traits = ["compile"] if case.setting("compile") else ["steps"] if case.steps else traits
    modes = case.setting("modes") or default_modes(traits)
    modes = dict.fromkeys([*modes, *(case.setting("also") or ())])
    for mode in modes:
        if case.steps and not MODES[mode].takes_steps:
            raise case.place.error(f"the mode `{mode}` takes one `call`, and no `steps`")
    return tuple(modes)


def compile_plan(
    case: MergedCase,
    materials: Materials,
    differentiate: set[str],
    companion: Companion,
    since: str | None,
) -> tuple[CasePlan, dict[str, int]]:
    """Also gives the line of each of its expressions."""
    own = [*companion.names, *materials.inputs, *case.params]
    code = calls.read(case, own, since)
    plan = _plan_of(code, case, materials, differentiate, companion)
    lines = code.lines
    if case.setting("write"):
        writing = calls.read(case, own, since, True)
        plan = moving.with_writer(plan, _plan_of(writing, case, materials, set(), companion), case)
        lines = lines | writing.lines
    _refuse_unfit_storage(plan, case.place)
    return moving.checked(plan, case, code.export_options), lines


def _plan_of(
    code: calls.Code,
    case: MergedCase,
    materials: Materials,
    differentiate: set[str],
    companion: Companion,
) -> CasePlan:
    """Keeps only what the code reaches, so that a default which a case ignores cannot affect it."""
    used, weights = code.names, materials.named_weights
    for name in sorted(differentiate):
        if (weights[name].layer not in used) if name in weights else (name not in code.last_names):
            cause = f"a gradient is expected for '{name}', which the call does not use"
            raise case.settings["call"].place.error(cause)

    inputs = {name: tensor for name, tensor in materials.inputs.items() if name in used}
    further = {}
    if "consumes" in (case.setting("masking") or ()):
        where, scope = case.settings["masking"].place, materials.scope(case)
        is_ignored = functools.partial(scope.ignores, case.expect.get("reference"))
        further = masking.further(inputs, where, is_ignored)
        inputs = masking.shifted(inputs, where)
    has_python = used & set(companion.names)
    modes = choose_modes(case)
    batches = {tensor.values.shape[:1] for tensor in inputs.values()}
    for mode in modes:
        if MODES[mode].needs_batch and (len(batches) != 1 or min(batches) < (2,)):
            raise case.place.error(f"`{mode}` needs inputs with one batch size, of 2 or more")
        if MODES[mode].trains and any(tensor.mask is not None for tensor in inputs.values()):
            cause = f"`{mode}` takes NumPy arrays, which have no mask; use Masking or Embedding"
            raise case.place.error(cause)
    config = case.setting("config")
    wanted = sorted(differentiate) if "grad" in seen_in(*modes) else []
    return CasePlan(
        name=case.name,
        call=code.calls[-1],
        modes=modes,
        inputs=inputs,
        params={name: repr(value) for name, value in case.params.items() if name in used},
        layers=tuple(
            LayerPlan(name, make, tuple(materials.weights[name].values()), tuple(then))
            for name, (make, *then) in code.layers.items()
        ),
        config=config.model_dump(exclude_none=True) if config else {},
        symbols=tuple(sorted(code.symbols)),
        differentiate=tuple(name for name in wanted if name not in weights),
        differentiate_weights={name: weights[name] for name in wanted if name in weights},
        python=(companion.source if has_python else "") + code.python,
        modules=companion.modules if has_python else {},
        fillings=further,
        earlier_calls=code.calls[:-1],
        backends=tuple(dict.fromkeys(case.setting("backends") or ())),
    )


def _refuse_unfit_storage(plan: CasePlan, place: Place) -> None:
    for name, tensor in (plan.inputs | (plan.writing or plan).inputs).items():
        for mode in (MODES[mode] for mode in plan.modes if tensor.storage):
            if mode.exports or mode.needs_batch:
                raise place.error(
                    f"`{mode.name}` takes dense inputs, and {name} is {tensor.storage}"
                )
            is_scipy = (mode.trains or plan.writing) and tensor.storage == "sparse"
            if is_scipy and tensor.values.ndim != 2:
                raise place.error(f"in `{mode.name}`, {name} is a SciPy matrix and needs two axes")


def for_backend(plan: Plan, contract: Contract, backend: str) -> Plan:
    """What Bazel observes on its CPU."""
    left_out = contract.left_out_for(backend)
    cases = (
        dataclasses.replace(x, modes=tuple(m for m in x.modes if (x.name, m) not in left_out))
        for x in plan.cases
    )
    return Plan(tuple(case for case in cases if case.modes))
