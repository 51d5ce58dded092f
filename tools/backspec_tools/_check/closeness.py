"""Whether two results of a trial agree. Each array is judged as a whole, by its root mean square:
one ReLU that rounding tips over moves a few gradients by a great deal."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from backspec._judge import compare, gaps, text
from backspec._judge.compare import Difference
from backspec._judge.observables import Name, Wanted
from backspec._records.contract import Tolerance
from backspec._records.observation import Output
from backspec_tools._check.sides import Named

_NOISE = 4  # How many times the effect of the nudge may pass for rounding.
_SENTINEL = 1e6  # Larger values mark masked positions, and say nothing of the others' scale.
_UNSTABLE = 0.25  # If rounding alone explains this share of an array, agreement says little.


@dataclass(frozen=True)
class Margins:
    rtol: float
    nudged: Sequence[Named] = ()  # The left side again, from slightly other weights and inputs.
    floors: Mapping[str, float] = field(default_factory=dict)  # What counts as zero, by name.
    ignored: Mapping[str, np.ndarray] = field(default_factory=dict)  # Positions, by name.

    def allowed(self, name: str, x: np.ndarray) -> float:
        return self.rtol * size(x) + _NOISE * self.noise(name, x) + self.floors.get(name, 0) + 1e-37

    def noise(self, name: str, x: np.ndarray) -> float:
        others = (one[name].values for one in self.nudged if name in one)
        alike = (y for y in others if y is not None and y.shape == x.shape)
        return max(
            (size(np.nan_to_num(gaps.errors(x, self.kept(name, x, y)), posinf=0)) for y in alike),
            default=0,
        )

    def kept(self, name: str, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return np.where(self.ignored[name], x, y) if name in self.ignored else y

    def unstable(self, left: Named) -> list[str]:
        floats = {
            k: x.values
            for k, x in left.items()
            if x.values is not None and x.values.dtype.kind == "f"
        }
        return [
            name
            for name, x in floats.items()
            if size(x) > self.floors.get(name, 0)
            and _NOISE * self.noise(name, x) > _UNSTABLE * size(x)
        ]


def size(values: np.ndarray) -> float:
    sizes = abs(values).astype(np.float64)
    ordinary = sizes[sizes < _SENTINEL]
    return float(np.sqrt(np.mean(ordinary**2))) if ordinary.size else 0


def differences(left: Named, right: Named, margins: Margins | None) -> Iterator[Difference]:
    """With no margins, values are left out. Each difference has the array's name as `of`."""
    if list(left) != list(right):
        only = [
            [name for name in one if name not in other]
            for one, other in ((left, right), (right, left))
        ]
        said = [", ".join(names[:4]) or "nothing more" for names in only]
        yield Difference("structure", said[0], said[1], of=next(iter(only[0] or only[1]), ""))
    for name, x in left.items():
        for difference in _in_array(name, x, right[name], margins) if name in right else ():
            yield dataclasses.replace(difference, of=name, output=None)


def _in_array(name: str, x: Output, y: Output, margins: Margins | None) -> Iterator[Difference]:
    if x.dtype == y.dtype == "string" and x.is_plain and x.values != y.values:
        yield Difference("structure", str(x.values), str(y.values))
        return
    wanted = dataclasses.replace(Wanted.like(x, y, is_loose=False), values=None)
    yield from (found := list(compare.differences(Name("output", 0), wanted, y)))
    if not found and (margins or not (x.mask and y.mask)):
        mask = dataclasses.replace(Wanted.like(x.mask, y.mask, is_loose=False), dtype=None)
        yield from compare.differences(Name("mask", 0), mask, y.mask)
    if found or margins is None or x.values is None or y.values is None:
        return
    if x.dtype == "string":
        if not np.array_equal(x.values, y.values):
            yield Difference("values", text.values(x.values), text.values(y.values))
        return
    values = margins.kept(name, x.values, y.values)
    errors, allowed = gaps.errors(x.values, values), margins.allowed(name, x.values)
    with np.errstate(all="ignore"):
        # A very large value only has to be close for its size.
        errors = np.where(
            errors <= margins.rtol * abs(x.values) * (abs(x.values) >= _SENTINEL), 0, errors
        )
        is_apart = errors.size and not np.sqrt(np.mean(errors**2)) <= allowed
    if is_apart:
        gap = gaps.measure(x.values, values, np.asarray(errors > allowed))
        yield Difference("values", text.values(x.values), text.values(y.values), gap=gap)


def tolerance_for_script(name: str, x: Output, margins: Margins) -> Tolerance:
    """What is apart as a whole is also that far apart at some position."""
    return (
        Tolerance(1e-12, margins.allowed(name, x.values)) if x.values is not None else Tolerance()
    )


def gradient_floors(gradients: Named, owners: Mapping[str, str], rtol: float) -> dict[str, float]:
    """A gradient that is truly zero, such as that of a bias before batch normalization, is what
    rounding leaves of terms as large as its layer's other gradients."""
    sizes = {name: size(x.values) for name, x in gradients.items() if x.values is not None}
    usual = float(np.median([one for one in sizes.values() if one] or [0]))
    by_owner: dict[str, float] = {}
    for name, own in sizes.items():
        by_owner[owners.get(name, name)] = max(by_owner.get(owners.get(name, name), 0), own)
    return {name: rtol / 10 * max(by_owner[owners.get(name, name)], usual) for name in sizes}
