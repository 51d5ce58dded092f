"""Activations whose definition is too long for an expression."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray


def sparsemax(x: NDArray[np.float64], axis: int = -1) -> NDArray[np.float64]:
    """The nearest point to `x` on the probability simplex along `axis`.

    That is `max(x - tau, 0)` for the `tau` at which it sums to one. The sum falls as `tau` rises,
    and `tau` is within one of the largest element, so bisection finds it. A NaN spoils its vector.
    """
    shifted = x - x.max(axis=axis, keepdims=True)
    low = np.full_like(shifted.sum(axis=axis, keepdims=True), -1.0)
    high = np.zeros_like(low)
    for _ in range(60):
        tau = (low + high) / 2
        too_low = np.maximum(shifted - tau, 0).sum(axis=axis, keepdims=True) > 1
        low, high = np.where(too_low, tau, low), np.where(too_low, high, tau)
    return np.asarray(np.maximum(shifted - high, 0), dtype=np.float64)
