"""A plan says what to run. It holds no expectation and no line number, so that editing those
leaves its bytes, and the cached observation, as they were."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

KERAS_MODULES = ("ops", "layers", "losses", "metrics", "activations", "initializers", "random")

Shape = tuple[int | None, ...]


@dataclass(frozen=True)
class Tensor:
    values: np.ndarray  # Rounded to `dtype`. Types that NumPy lacks are held as float32.
    dtype: str
    shape: Shape  # What symbolic modes see.
    mask: np.ndarray | None = None


@dataclass(frozen=True)
class LayerPlan:
    name: str
    make: str
    weights: tuple[np.ndarray, ...] = ()


@dataclass(frozen=True)
class CasePlan:
    name: str
    call: str
    modes: tuple[str, ...]
    inputs: dict[str, Tensor]
    params: dict[str, str]  # As Python literals, which keep tuples and NaN apart as JSON cannot.
    layers: tuple[LayerPlan, ...]
    config: dict[str, str]
    symbols: tuple[str, ...]  # The Keras names that the expressions use, such as `ops.sort`.
    differentiate: tuple[str, ...] = ()
    python: str = ""  # The source of the Python file beside the spec.


@dataclass(frozen=True)
class Plan:
    cases: tuple[CasePlan, ...]
