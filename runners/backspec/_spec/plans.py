"""Compiles the part of a case that runs."""

from __future__ import annotations

from backspec._records.plan import CasePlan, LayerPlan, Tensor
from backspec._spec import expressions, keras_api, tensors
from backspec._spec.cases import MergedCase

_DEFAULT_MODES = ("eager", "symbolic", "traced", "jit")
_LAYER_MODES = ("predict", "predict_jit")


def make_inputs(case: MergedCase) -> dict[str, Tensor]:
    dtype = case.point.get("dtype", "float32")
    return {name: tensors.make_tensor(name, *spec, dtype) for name, spec in case.inputs.items()}


def choose_modes(case: MergedCase) -> tuple[str, ...]:
    if modes := case.setting("modes"):
        return tuple(dict.fromkeys(modes))
    has_grad = "grad" in case.expect and case.expect["grad"].value
    return _DEFAULT_MODES + (_LAYER_MODES if case.layers else ()) + (("grad",) if has_grad else ())


def compile_plan(
    case: MergedCase, inputs: dict[str, Tensor], differentiate: set[str], since: str | None
) -> CasePlan:
    """Keeps only what the call reaches, so that a default which a case ignores cannot affect it."""
    if case.setting("call") is None:
        raise case.place.error("the key 'call' is required")
    own = [*inputs, *case.params]
    made = {}
    for name, (layer, place) in case.layers.items():
        expression = expressions.parse(layer.make, place / "make", [*expressions.CALL_NAMES, *own])
        made[name] = (expression, keras_api.symbols(expression, place / "make", own, since))
        own.append(name)
    text, place = case.settings["call"]
    call = expressions.parse(text, place, [*expressions.CALL_NAMES, *own])
    used, symbols = set(call.names), keras_api.symbols(call, place, own, since)
    for name, (expression, its_symbols) in reversed(made.items()):
        if name in used:
            used |= expression.names
            symbols |= its_symbols
    for name in sorted(differentiate - call.names):
        raise place.error(f"a gradient is expected for '{name}', which the call does not use")

    modes = choose_modes(case)
    config = case.setting("config")
    return CasePlan(
        name=case.name,
        call=call.source,
        modes=modes,
        inputs={name: tensor for name, tensor in inputs.items() if name in used},
        params={name: repr(value) for name, value in case.params.items() if name in used},
        layers=tuple(_layer(case, name, made[name][0].source) for name in made if name in used),
        config=config.model_dump(exclude_none=True) if config else {},
        symbols=tuple(sorted(symbols)),
        differentiate=tuple(sorted(differentiate)) if "grad" in modes else (),
    )


def _layer(case: MergedCase, name: str, make: str) -> LayerPlan:
    layer, place = case.layers[name]
    weights = (
        tensors.make_tensor(f"{name}.weights[{n}]", spec, place / "weights" / n, "float64").values
        for n, spec in enumerate(layer.weights)
    )
    return LayerPlan(name, make, tuple(weights))
