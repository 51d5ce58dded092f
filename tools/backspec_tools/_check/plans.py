"""The plans that `check` sends to observers."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from backspec._records.observation import LayerFacts
from backspec._records.plan import CasePlan, LayerPlan, Plan, Tensor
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

    def with_layer(self, name: str, call: str, modes: Sequence[str]) -> CasePlan:
        return dataclasses.replace(
            _case(name, call, self.source),
            modes=tuple(modes),
            inputs=self.tensors,
            layers=(LayerPlan("layer", f"load({_PARAMS})", tuple(self.weights)),),
        )


def _case(name: str, call: str, source: Source) -> CasePlan:
    params = {_PARAMS: repr(vars(source))}
    return CasePlan(name, call, ("eager",), {}, params, (), {}, (), python=_INSIDE)
