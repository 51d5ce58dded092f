"""How far apart each trial's results may be."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from backspec._judge import tolerances
from backspec._records.observation import Output
from backspec_tools._check import closeness, trials
from backspec_tools._check.closeness import Margins
from backspec_tools._check.plans import Plans
from backspec_tools._check.sides import Named

# Each is relative to an array's root mean square. A gradient gathers the rounding of both passes,
# and an optimizer such as Adam makes a whole step of a small gradient's rounding.
_RTOL = {trials.GRADIENTS: 1e-3, trials.COMPILE: 1e-2}
_USUAL_RTOL, _HALF_RTOL = 1e-4, 0.03
_ROUNDED_STEPS = 2e-6  # What a few updates of a weight near 1 lose to rounding.
NEAR, _FAR = 0.05, 0.5  # In mixed precision, from the result in full precision.


@dataclass(frozen=True)
class Facts:
    plans: Plans
    rtol: float | None  # The user's.
    paths: Sequence[str] = ()  # Of the weights.
    is_half: bool = False  # Whether some part computes in 16 bits.
    is_compiled: bool = False
    has_stateful_rnn: bool = False
    random: Sequence[str] = ()  # The trials whose values depend on draws that are not fixed.

    def is_constant(self, output: Output) -> bool:
        """Whether it is the same whatever the input: all one value, or the same for every sample.
        If the user's samples are all alike, as in `np.ones`, only an output of zeros shows that."""
        inputs, values = [x.values for x in self.plans.tensors.values()], output.values
        if values is None or values.size < 2:
            return values is None or not values.size
        if values.dtype.kind == "f" and np.isnan(values).all():
            return True
        batch = len(inputs[0]) if inputs[0].ndim else 0
        if batch != 1 and not any(x.ndim and (x != x[:1]).any() for x in inputs):
            return values.dtype.kind == "f" and not values.any()
        has_samples = len(values) == batch > 1
        return bool((values == (values[:1] if has_samples else values.flat[0])).all())

    def weight(self, name: str) -> str | None:
        """The path of the weight that a trial's result is about, if it is about one."""
        found = re.fullmatch(r"(?:name of )?weight (\d+)", name)
        return self.paths[int(found[1])] if found and int(found[1]) < len(self.paths) else None


def margins_for(trial: str, facts: Facts, gradients: Named) -> Margins:
    rtol = _RTOL.get(trial, _USUAL_RTOL)
    rtol = (
        facts.rtol if facts.rtol is not None and trial not in _RTOL else max(rtol, facts.rtol or 0)
    )
    rtol = max(rtol, _HALF_RTOL * (3 if trial in _RTOL else 1)) if facts.is_half else rtol
    if trial not in _RTOL:
        return Margins(rtol)
    owners = {f"weight {n}": path.rpartition("/")[0] for n, path in enumerate(facts.paths)}
    least = _HALF_RTOL * 3 if facts.is_half else _RTOL[trials.GRADIENTS]
    floors = _gradient_floors(gradients, owners, least)
    if trial == trials.GRADIENTS:
        return Margins(rtol, floors=floors)
    # Where the gradient is only rounding, so is the direction of an adaptive optimizer's step.
    zero = {
        k: abs(x.values) <= floors[k]
        for k, x in gradients.items()
        if x.values is not None and x.values.any()
    }
    zero |= {k: np.asarray(True) for k, x in gradients.items() if k not in zero}
    return Margins(rtol, floors=dict.fromkeys(owners, _ROUNDED_STEPS), ignored=zero)


def _gradient_floors(gradients: Named, owners: Mapping[str, str], rtol: float) -> dict[str, float]:
    """A gradient that is truly zero, such as that of a bias before batch normalization, is what
    rounding leaves of terms as large as its layer's other gradients."""
    sizes = {
        name: closeness.size(x.values) for name, x in gradients.items() if x.values is not None
    }
    usual = float(np.median([one for one in sizes.values() if one] or [0]))
    by_owner: dict[str, float] = {}
    for name, own in sizes.items():
        by_owner[owners.get(name, name)] = max(by_owner.get(owners.get(name, name), 0), own)
    return {name: rtol / 10 * max(by_owner[owners.get(name, name)], usual) for name in sizes}


def spoilt_by_precision(own: Mapping[str, float], other: Mapping[str, float]) -> Iterator[str]:
    """Given two backends' `distances`, the outputs that only the first gets badly wrong."""
    for name, distance in own.items():
        its = other.get(name, np.inf)
        if (distance > _FAR and its < NEAR) or its < distance == np.inf:
            yield name


def distances(full: Named, mixed: Named) -> dict[str, float]:
    """Relative, and infinite where only the mixed result has an infinity or a NaN."""
    found = {}
    for name, y in mixed.items():
        x = full[name].values if name in full else None
        if x is not None and y.values is not None and x.dtype.kind == "f" and x.shape == y.shape:
            is_plain = abs(x) < tolerances.OVERFLOW["float16"]
            errors = (y.values.astype(np.float64) - x)[is_plain]
            is_finite = np.isfinite(errors).all()
            found[name] = (
                closeness.size(errors) / (closeness.size(x) + 1e-4) if is_finite else np.inf
            )
    return found
