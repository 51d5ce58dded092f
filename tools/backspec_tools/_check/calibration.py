"""How close a layer's results must be. With no contract to say so, one backend measures it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np

from backspec._judge import compare, gaps, tolerances
from backspec._judge.compare import Difference
from backspec._judge.observables import Name, Wanted
from backspec._records.contract import Tolerance
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Outcome, Output
from backspec._records.plan import Shape

# A whole model gathers more rounding than one op does.
_ROOM = 10
# How many times the effect of rounding each weight the other way may pass for rounding.
_NOISE = 16
# Such values mark masked positions, and say nothing of the scale of the others.
_SENTINEL = 1e6


@dataclasses.dataclass(frozen=True)
class Calibration:
    """What the reference backend's eager runs say about how close is close."""

    rtol: float | None = None
    is_random: bool = False
    is_random_in_fit: bool = False
    noise: Sequence[np.ndarray] = ()  # For each output, what rounding does at each position.
    fixed: Sequence[Shape] = ()  # For each output, the sizes that no unknown size affects.

    def draws_in(self, mode: Mode) -> bool:
        return self.is_random if mode.has_outputs else self.is_random_in_fit


def results(outcome: Outcome) -> list[Output]:
    """The outputs, or else the variables that `fit` gives in their place."""
    if MODES[outcome.mode].has_outputs:
        return list(outcome.outputs)
    held = [one for run in outcome.state.values() for one in run]
    return [variable.value for variable in held if "seed" not in variable.name]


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


def differences(left: Outcome, right: Outcome, calibration: Calibration) -> Iterator[Difference]:
    """`left` is of a mode that runs. Both have returned."""
    xs, ys = results(left), results(right)
    if len(xs) != len(ys):
        yield Difference("outputs", str(len(xs)), str(len(ys)))
        return
    for n, (x, y) in enumerate(zip(xs, ys, strict=True)):
        yield from in_output(x, y, n, MODES[right.mode], calibration)


def in_output(
    x: Output, y: Output, n: int, mode: Mode, calibration: Calibration
) -> Iterator[Difference]:
    wanted = Wanted.like(x, y, is_loose=mode.symbolic)
    if x.values is None or y.values is None or calibration.draws_in(mode):
        wanted = dataclasses.replace(wanted, values=None)
    else:
        is_measured = n < len(calibration.noise) and mode.has_outputs
        moved = calibration.noise[n] if is_measured and calibration.noise[n].shape == x.shape else 0
        tolerance = _tolerance(x.values, str(wanted.precision), calibration.rtol, moved)
        wanted = dataclasses.replace(wanted, tolerance=tolerance)
    found = list(compare.differences(Name("output", n), wanted, y))
    if mode.symbolic and n < len(calibration.fixed) and all(d.aspect != "shape" for d in found):
        fixed = Wanted(calibration.fixed[n], none_is_any_size=True)
        for difference in compare.differences(Name("output", n), fixed, y):
            yield dataclasses.replace(difference, aspect="unknown size")
    yield from (difference for difference in found if difference.aspect != "values")
    if "mask" in mode.shows and not (calibration.is_random and x.mask and y.mask):
        mask = dataclasses.replace(Wanted.like(x.mask, y.mask, mode.symbolic), dtype=None)
        yield from compare.differences(Name("mask", n), mask, y.mask)
    yield from (difference for difference in found if difference.aspect == "values")


def _tolerance(
    x: np.ndarray, dtype: str, rtol: float | None, moved: np.ndarray | float
) -> Tolerance | None:
    usual = tolerances.margins(dtype)[0]
    if not usual or x.dtype.kind == "U":
        return None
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
    rtol = default if rtol is None else rtol
    return Tolerance(rtol, rtol * typical + noise + subnormal)
