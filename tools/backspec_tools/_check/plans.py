"""The plans that `check` sends to observers."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from backspec._records.observation import LayerFacts
from backspec._records.plan import CasePlan, LayerPlan, Plan, Tensor
from backspec_tools._check import inputs as input_forms
from backspec_tools._check.inputs import Input
from backspec_tools._check.source import Source

_INSIDE = "\n".join(
    file.read_text("utf-8") for file in sorted(Path(__file__).with_name("inside").glob("[a-z]*.py"))
)
_PARAMS = "source"


def describing(source: Source) -> Plan:
    call = f"(lambda layer: [describe(layer), vocabularies(layer)])(load({_PARAMS}))"
    return Plan((_case("describe", call, source),))


@dataclasses.dataclass(frozen=True)
class Plans:
    source: Source
    inputs: Sequence[Input]
    layer: LayerFacts
    weights: Sequence[np.ndarray] = ()
    sizes: Mapping[int, int] | None = None  # Of unknown axes.

    @functools.cached_property
    def tensors(self) -> dict[str, Tensor]:
        return {
            f"x{n}": one.tensor(f"x{n}", self.layer, self.sizes)
            for n, one in enumerate(self.inputs)
        }

    def surveying(self) -> Plan:
        return Plan(
            (self.with_layer("survey", f"survey(layer, lambda: {self.call()})", ["eager"]),)
        )

    def drawing(self) -> Plan:
        """Whether it draws in training."""
        call = f"draws(layer, lambda: {self.call(training=True)})"
        return Plan((self.with_layer("draws", call, ["eager"]),))

    def running(self, modes: Sequence[str]) -> Plan:
        return Plan((self.with_layer("default", self.call(), modes),))

    def calibrating(self, depth: int = 0) -> Plan:
        """Eager runs: as it is, with nudged weights and inputs, and with other unknown sizes."""
        (plain,) = (self.tapping("eager", depth) if depth else self.running(["eager"])).cases
        generator = np.random.default_rng(0)
        nudged = tuple(
            _nudged(weight, generator) if trainable and weight.dtype.kind == "f" else weight
            for weight, trainable in zip(self.weights, self.layer.trainable, strict=False)
        )
        layers = (dataclasses.replace(plain.layers[0], weights=nudged),)
        inputs = {
            name: dataclasses.replace(x, values=_nudged(x.values, generator))
            if x.dtype == "float32"
            else x
            for name, x in plain.inputs.items()
        }
        cases = [plain, dataclasses.replace(plain, name="nudged", layers=layers, inputs=inputs)]
        if any(None in tensor.shape for tensor in plain.inputs.values()):
            longer = {name: input_forms.with_other_sizes(x) for name, x in plain.inputs.items()}
            cases.append(dataclasses.replace(plain, name="resized", inputs=longer))
        return Plan(tuple(cases))

    def tapping(self, mode: str, depth: int) -> Plan:
        call = f"tapped(layer, {depth}, lambda: {self.call()})"
        return Plan((self.with_layer("default", call, [mode], f"listen(load({_PARAMS}))"),))

    def call(self, training: bool = False) -> str:
        return f"layer({', '.join([*self.arguments, *['training=True'] * training])})"

    @property
    def arguments(self) -> list[str]:
        named = {one.keyword: f"x{n}" for n, one in enumerate(self.inputs) if one.keyword}
        positional = [f"x{n}" for n, one in enumerate(self.inputs) if not one.keyword]
        is_dict = not positional and (
            self.layer.keyed or self.layer.parameters[0:1] != tuple(named)[:1]
        )
        if is_dict and self.layer.takes_one:
            return [f"{{{', '.join(f'{key!r}: {name}' for key, name in named.items())}}}"]
        if len(positional) > 1 and self.layer.takes_one:
            positional = [f"[{', '.join(positional)}]"]
        return [*positional, *(f"**{{{key!r}: {name}}}" for key, name in named.items())]

    def with_layer(
        self, name: str, call: str, modes: Sequence[str], make: str = f"load({_PARAMS})"
    ) -> CasePlan:
        tensors = self.tensors
        return dataclasses.replace(
            _case(name, call, self.source),
            modes=tuple(modes),
            inputs=tensors,
            layers=(LayerPlan("layer", make, tuple(self.weights)),),
        )


def _nudged(values: np.ndarray, generator: np.random.Generator) -> np.ndarray:
    """One step towards zero or away from it. A whole number stays, as it may mark or count."""
    factors = generator.choice(np.array([0, 2], values.dtype), values.shape)
    with np.errstate(all="ignore"):
        stepped = np.nextafter(values, values * factors)
        return np.asarray(np.where(values == np.round(values), values, stepped))


def _case(name: str, call: str, source: Source) -> CasePlan:
    params = {_PARAMS: repr(vars(source))}
    return CasePlan(name, call, ("eager",), {}, params, (), {}, (), python=_INSIDE)
