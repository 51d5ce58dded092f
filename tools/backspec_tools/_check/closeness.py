"""Whether two results agree. With no contract to say how close is close, nudged runs measure it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from backspec._judge import compare, gaps, text, tolerances
from backspec._judge.compare import Difference
from backspec._judge.observables import Name, Wanted
from backspec._records.contract import Tolerance
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Output
from backspec._records.plan import Shape
from backspec_tools._check.sides import Named
from backspec_tools._engine import noise

_ROOM = 10  # A whole model gathers more rounding than one op does.
# How many times the effect of a nudge may pass for rounding. The plain call's is far smaller.
_NOISE, _PLAIN_NOISE = 4, 16
_SENTINEL = 1e6  # Larger values mark masked positions, and say nothing of the others' scale.
_UNSTABLE = 0.25  # If rounding alone explains this share of an array, agreement says little.


@dataclass(frozen=True)
class Margins:
    """Each array is judged as a whole, by its root mean square: one ReLU that rounding tips over
    moves a few gradients by a great deal."""

    rtol: float
    nudged: Sequence[Named] = ()  # The left side again, from slightly other weights and inputs.
    floors: Mapping[str, float] = field(default_factory=dict)  # What counts as zero, by name.
    ignored: Mapping[str, np.ndarray] = field(default_factory=dict)  # Positions, by name.

    def wrong(self, name: str, x: np.ndarray, y: np.ndarray, dtype: str) -> np.ndarray:
        errors, allowed = self._counted(name, gaps.errors(x, y)), self.allowed(name, x)
        with np.errstate(all="ignore"):
            # A very large value only has to be close for its size.
            errors = np.where(errors <= self.rtol * abs(x) * (abs(x) >= _SENTINEL), 0, errors)
            is_apart = bool(errors.size) and not np.sqrt(np.mean(errors**2)) <= allowed
        return np.asarray((errors > allowed) & is_apart)

    def allowed(self, name: str, x: np.ndarray) -> float:
        return self.rtol * size(x) + self._noise(name, x) + self.floors.get(name, 0) + 1e-37

    def unstable(self, left: Named) -> list[str]:
        return [
            name
            for name, one in left.items()
            if (x := one.values) is not None
            and x.dtype.kind == "f"
            and size(x) > self.floors.get(name, 0)
            and self._noise(name, x) > _UNSTABLE * size(x)
        ]

    def _noise(self, name: str, x: np.ndarray) -> float:
        moves = _moves(name, x, self.nudged)
        return _NOISE * max((size(self._counted(name, one)) for one in moves), default=0)

    def _counted(self, name: str, errors: np.ndarray) -> np.ndarray:
        return np.where(self.ignored.get(name, False), 0, errors)


@dataclass(frozen=True)
class PlainMargins:
    """Each position is judged alone, so that large values hide no fault in small ones."""

    rtol: float | None  # The user's.
    nudged: Sequence[Named] = ()

    def wrong(self, name: str, x: np.ndarray, y: np.ndarray, dtype: str) -> np.ndarray:
        usual = tolerances.margins(dtype)[0]
        sizes = np.nan_to_num(abs(x.astype(np.complex128)), nan=0, posinf=0)
        default = min(usual * _ROOM, max(usual, 0.03))
        # An element near zero is a sum of larger terms, and carries their error. There is no
        # absolute floor, as the outputs of a deep model with fresh weights are often tiny.
        scale = _median(sizes[sizes < _SENTINEL])
        # Above 1 the measured noise takes over, but a nudge is too small to move 16-bit results.
        typical = scale if "16" in dtype else min(scale, 1)
        moved = np.max([np.zeros(x.shape), *_moves(name, x, self.nudged)], axis=0)
        # A nudge leaves some positions unmoved by chance, so each also gets the median.
        moved = moved + _median(moved[sizes < _SENTINEL])
        # A nudge that crosses a step, as of `round`, moves a result by far more than rounding does.
        most = _ROOM * default * np.maximum(sizes, max(1, scale / 100))
        subnormal = float(np.finfo(np.float32).tiny)  # Some backends flush these to zero.
        rtol = default if self.rtol is None else self.rtol
        atol = rtol * typical + np.minimum(_PLAIN_NOISE * moved, most) + subnormal
        return tolerances.mismatches(x, y, dtype, Tolerance(rtol, atol))


def _moves(name: str, x: np.ndarray, nudged: Sequence[Named]) -> list[np.ndarray]:
    others = (one[name].values for one in nudged if name in one)
    return [np.nan_to_num(one, posinf=0) for one in noise.moves(x, others)]


def _median(sizes: np.ndarray) -> float:
    return float(np.median(sizes[sizes > 0])) if sizes.any() else 0


def size(values: np.ndarray) -> float:
    sizes = abs(values).astype(np.float64)
    ordinary = sizes[sizes < _SENTINEL]
    return float(np.sqrt(np.mean(ordinary**2))) if ordinary.size else 0


def differences(
    left: Named,
    right: Named,
    margins: Margins | PlainMargins | None,
    mode: Mode = MODES["eager"],
    fixed: Mapping[str, Shape] | None = None,
) -> Iterator[Difference]:
    """Each difference has the array's name as `of`. With no margins, values are left out.
    `mode` is the right side's. `fixed` has the sizes that it must know, even if it is symbolic."""
    if list(left) != list(right):
        only = [
            [name for name in one if name not in other]
            for one, other in ((left, right), (right, left))
        ]
        said = [", ".join(names[:4]) or "nothing more" for names in only]
        yield Difference("structure", said[0], said[1], of=next(iter(only[0] or only[1]), ""))
    for name in filter(right.__contains__, left):
        sizes = (fixed or {}).get(name)
        for difference in _in_array(name, left[name], right[name], margins, mode, sizes):
            yield dataclasses.replace(difference, of=name, output=None)


def _in_array(
    name: str,
    x: Output,
    y: Output,
    margins: Margins | PlainMargins | None,
    mode: Mode,
    fixed: Shape | None,
) -> Iterator[Difference]:
    is_name = x.dtype == y.dtype == "string" and x.is_plain and isinstance(margins, Margins | None)
    if is_name and x.values != y.values:
        yield Difference("structure", str(x.values), str(y.values))
        return
    output = Name("output", 0)
    wanted = dataclasses.replace(Wanted.like(x, y, mode.symbolic), values=None)
    found = list(compare.differences(output, wanted, y))
    fits = all(one.aspect != "shape" for one in found)
    if fits and fixed is not None:
        for unknown in compare.differences(output, Wanted(fixed, none_is_any_size=True), y):
            yield dataclasses.replace(unknown, aspect="unknown size")
    yield from found
    if "mask" in mode.shows and (margins or not (x.mask and y.mask)):
        mask = dataclasses.replace(Wanted.like(x.mask, y.mask, mode.symbolic), dtype=None)
        yield from compare.differences(Name("mask", 0), mask, y.mask)
    if not fits or not margins or mode.symbolic or x.values is None or y.values is None:
        return
    if x.values.shape != y.values.shape:  # Where `shape` has an unknown size.
        yield Difference("shape", text.shape(x.values.shape), text.shape(y.values.shape))
        return
    if "U" in (x.values.dtype.kind, y.values.dtype.kind):
        wrong = tolerances.mismatches(x.values, y.values, "string")
    else:
        wrong = margins.wrong(name, x.values, y.values, str(wanted.precision))
    if wrong.any():
        gap = gaps.measure(x.values, y.values, wrong)
        yield Difference("values", text.values(x.values), text.values(y.values), gap=gap)
