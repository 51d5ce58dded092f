"""The reference pooling, against SciPy and hand-worked values."""

import numpy as np
import pytest
from scipy import ndimage

from backspec._reference import pooling

SEQUENCE = np.array([1.0, 2, 6, 4, 8]).reshape(1, 5, 1)
IMAGES = np.random.default_rng(0).uniform(-1, 1, (2, 6, 7, 3))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((2,), [1.5, 5]),
        ((3, 2), [3, 6]),
        ((2, 2, "same"), [1.5, 5, 8]),
        ((3, 2, "same"), [1.5, 4, 6]),
        ((4, 1, "same"), [3, 3.25, 5, 6, 6]),
    ],
)
def test_windows_by_hand(arguments, expected):
    assert pooling.pool(np.mean, SEQUENCE, *arguments).ravel().tolist() == expected


def test_max_pool_is_a_maximum_filter():
    expected = ndimage.maximum_filter(IMAGES, (1, 3, 5, 1), mode="nearest")
    np.testing.assert_array_equal(pooling.pool(np.max, IMAGES, (3, 5), 1, "same"), expected)


def test_average_pool_does_not_count_the_padding():
    total, count = (
        ndimage.uniform_filter(each, (1, 1, 5, 3), mode="constant")
        for each in (IMAGES, np.ones_like(IMAGES))
    )
    pooled = pooling.pool(np.mean, IMAGES, (5, 3), 1, "same", "channels_first")
    np.testing.assert_allclose(pooled, total / count)


@pytest.mark.parametrize(
    ("size", "expected"),
    [(1, [4.2]), (2, [3, 6]), (3, [1.5, 4, 6]), (6, [1, 1.5, 4, 5, 6, 8])],
)
def test_adaptive_windows_by_hand(size, expected):
    assert pooling.adaptive_pool(np.mean, SEQUENCE, size).ravel().tolist() == expected


def test_adaptive_windows_that_divide_the_axis_are_fixed_ones():
    np.testing.assert_array_equal(
        pooling.adaptive_pool(np.max, IMAGES, (1, 3), "channels_first"),
        pooling.pool(np.max, IMAGES, (7, 1), data_format="channels_first"),
    )
