"""Holds what a layer did in one place against what it did in another, with no contract."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np

from backspec._judge import compare, gaps, pairs, text
from backspec._judge.pairs import Difference
from backspec._records import modes
from backspec._records.observation import Outcome, Output
from backspec._records.plan import Shape

# A whole model gathers more rounding than one op does.
_ROOM = 10
# How many times the effect of rounding each weight the other way may pass for rounding.
_NOISE = 16


@dataclasses.dataclass(frozen=True)
class Yardstick:
    """What the reference backend's eager runs say about how close is close."""

    rtol: float | None = None
    is_random: bool = False
    noise: Sequence[float] = ()  # For each output.
    fixed: Sequence[Shape] = ()  # For each output, the sizes that no unknown size affects.


def results(outcome: Outcome) -> list[Output]:
    """The outputs, or else the gradients or variables that a mode gives in their place."""
    if outcome.mode == "grad":
        return [one for run in outcome.gradients.values() for one in run.values()]
    if outcome.mode == "fit":
        return [
            one.value for run in outcome.state.values() for one in run if "seed" not in one.name
        ]
    return list(outcome.outputs)


def noise(plain: Sequence[Output], nudged: Sequence[Output]) -> list[float]:
    found = []
    for a, b in zip(plain, nudged, strict=False):
        errors = np.zeros(0)
        if (
            a.values is not None
            and b.values is not None
            and a.shape == b.shape
            and a.values.dtype.kind == "f"
        ):
            errors = gaps.errors(a.values, b.values)
        found.append(float(errors[np.isfinite(errors)].max(initial=0)))
    return found


def differences(left: Outcome, right: Outcome, yardstick: Yardstick) -> Iterator[Difference]:
    """`left` is of a mode that runs. Both have returned."""
    xs, ys = results(left), results(right)
    if len(xs) != len(ys):
        yield Difference("outputs", str(len(xs)), str(len(ys)))
        return
    for n, (x, y) in enumerate(zip(xs, ys, strict=True)):
        yield from in_output(x, y, n, right.mode, yardstick)


def in_output(
    x: Output, y: Output, n: int, mode: str, yardstick: Yardstick
) -> Iterator[Difference]:
    symbolic = mode in modes.SYMBOLIC
    fixed = yardstick.fixed[n] if symbolic and n < len(yardstick.fixed) else ()
    if not pairs.same_shape(x.shape, y.shape, symbolic):
        yield Difference("shape", text.shape(x.shape), text.shape(y.shape), n)
    elif any(
        size is not None and found is None for size, found in zip(fixed, y.shape, strict=False)
    ):
        yield Difference("unknown size", text.shape(fixed), text.shape(y.shape), n)
    if x.dtype != y.dtype:
        yield Difference("dtype", x.dtype, y.dtype, n)
    if "mask" in modes.VISIBLE[mode] and not (yardstick.is_random and x.mask and y.mask):
        yield from pairs.mask_differences(x.mask, y.mask, n, symbolic)
    if x.values is None or y.values is None or x.shape != y.shape or yardstick.is_random:
        return
    level = (
        yardstick.noise[n] if n < len(yardstick.noise) and "outputs" in modes.VISIBLE[mode] else 0
    )
    wrong = _mismatches(
        x.values, y.values, compare.loosest(x.dtype, y.dtype), yardstick.rtol, level
    )
    if wrong.any():
        gap = gaps.measure(x.values, y.values, wrong)
        yield Difference("values", text.values(x.values), text.values(y.values), n, gap)


def _mismatches(
    x: np.ndarray, y: np.ndarray, dtype: str, rtol: float | None, level: float
) -> np.ndarray:
    errors = gaps.errors(x, y)
    usual = compare.margins(dtype)[0]
    if not usual or "U" in (x.dtype.kind, y.dtype.kind):
        return np.asarray(errors > 0)
    size = np.nan_to_num(abs(x.astype(np.complex128)), nan=0, posinf=0)
    # An element near zero is a sum of larger terms, and carries their error. There is no absolute
    # floor, as the outputs of a deep model with fresh weights are often tiny.
    typical = float(np.median(size[size > 0])) if size.any() else 0
    rtol = min(usual * _ROOM, max(usual, 0.03)) if rtol is None else rtol
    subnormal = float(np.finfo(np.float32).tiny)  # Some backends flush these to zero.
    return np.asarray(errors > rtol * (size + typical) + _NOISE * level + subnormal)
