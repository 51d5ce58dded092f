"""The activation references, against worked values and SciPy's optimiser."""

from __future__ import annotations

import numpy as np
import scipy.optimize

from backspec._reference import unary


def test_sparsemax_worked_values() -> None:
    x = np.array([[0, 0.5, 1], [2, 2, 2], [1e8, 0, 0], [7, 7, -np.inf], [np.nan, 1, 2]])
    expected = np.array([[0, 0.25, 0.75], [1 / 3] * 3, [1, 0, 0], [0.5, 0.5, 0], [np.nan] * 3])
    np.testing.assert_allclose(unary.sparsemax(x), expected, atol=1e-14)
    np.testing.assert_allclose(unary.sparsemax(x.T, axis=0), expected.T, atol=1e-14)


def test_sparsemax_is_the_nearest_point_on_the_simplex() -> None:
    x = np.random.default_rng(0).uniform(-1, 1, 6)
    nearest = scipy.optimize.minimize(
        lambda p: np.sum((p - x) ** 2),
        np.full(6, 1 / 6),
        bounds=[(0, 1)] * 6,
        constraints={"type": "eq", "fun": lambda p: p.sum() - 1},
        tol=1e-12,
    )
    np.testing.assert_allclose(unary.sparsemax(x), nearest.x, atol=1e-6)
