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
# Such values mark masked positions, and say nothing of the scale of the others.
_SENTINEL = 1e6


@dataclasses.dataclass(frozen=True)
class Yardstick:
    """What the reference backend's eager runs say about how close is close."""

    rtol: float | None = None
    is_random: bool = False
    noise: Sequence[np.ndarray] = ()  # For each output, what rounding does at each position.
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


def noise(plain: Sequence[Output], nudged: Sequence[Output]) -> list[np.ndarray]:
    return [_moved(a.values, b.values) for a, b in zip(plain, nudged, strict=False)]


def _moved(x: np.ndarray | None, y: np.ndarray | None) -> np.ndarray:
    if x is None or y is None or x.shape != y.shape or x.dtype.kind not in "fc":
        return np.zeros(())
    errors = np.nan_to_num(gaps.errors(x, y), posinf=0)
    # One trial leaves some positions unmoved by chance, so each also gets the median.
    return np.asarray(errors + _median(errors[abs(x) < _SENTINEL]))


def _median(sizes: np.ndarray) -> float:
    return float(np.median(sizes[sizes > 0])) if sizes.any() else 0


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
    is_measured = n < len(yardstick.noise) and "outputs" in modes.VISIBLE[mode]
    moved = yardstick.noise[n] if is_measured and yardstick.noise[n].shape == x.shape else 0
    dtype = compare.loosest(x.dtype, y.dtype)
    wrong = _mismatches(x.values, y.values, dtype, yardstick.rtol, moved)
    if wrong.any():
        gap = gaps.measure(x.values, y.values, wrong)
        yield Difference("values", text.values(x.values), text.values(y.values), n, gap)


def _mismatches(
    x: np.ndarray, y: np.ndarray, dtype: str, rtol: float | None, moved: np.ndarray | float
) -> np.ndarray:
    errors = gaps.errors(x, y)
    usual = compare.margins(dtype)[0]
    if not usual or "U" in (x.dtype.kind, y.dtype.kind):
        return np.asarray(errors > 0)
    size = np.nan_to_num(abs(x.astype(np.complex128)), nan=0, posinf=0)
    default = min(usual * _ROOM, max(usual, 0.03))
    # An element near zero is a sum of larger terms, and carries their error. There is no absolute
    # floor, as the outputs of a deep model with fresh weights are often tiny.
    scale = _median(size[size < _SENTINEL])
    # Above 1 the measured noise takes over, but a nudge is too small to move 16-bit results.
    typical = scale if "16" in dtype else min(scale, 1)
    # A nudge that crosses a step, as of `round`, moves a result by far more than rounding does.
    noise = np.minimum(_NOISE * moved, _ROOM * default * np.maximum(size, max(1, scale / 100)))
    subnormal = float(np.finfo(np.float32).tiny)  # Some backends flush these to zero.
    allowed = (default if rtol is None else rtol) * (size + typical) + noise + subnormal
    return np.asarray(errors > allowed)
