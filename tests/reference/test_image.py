"""The image references, against SciPy and values worked by hand."""

from __future__ import annotations

import numpy as np
import pytest
from scipy import ndimage

from backspec._reference import image

IMAGES = np.random.default_rng(0).random((2, 4, 6, 3))


@pytest.mark.parametrize("order", [0, 1])
@pytest.mark.parametrize("mode", ["constant", "nearest", "wrap", "mirror", "reflect"])
def test_sample_agrees_with_scipy(order: int, mode: str) -> None:
    x, points = IMAGES[0, ..., 0], np.random.default_rng(1).uniform(-9, 12, (2, 200))
    name = f"grid-{mode}" if mode in ("constant", "wrap") else mode
    expected = ndimage.map_coordinates(x, points, order=order, mode=name, cval=7)
    np.testing.assert_allclose(image.sample(x, points, order, mode, 7), expected)


def test_warp_takes_columns_first() -> None:
    moved = image.warp(IMAGES, [1, 0, 2, 0, 1, -1, 0, 0], fill_mode="wrap")
    np.testing.assert_allclose(moved, np.roll(IMAGES, (1, -2), (1, 2)))


def test_homography_finds_a_known_map() -> None:
    source = np.array([[0, 0], [1, 0], [0, 1], [1, 1.0]])
    target = (source * [2, 3] + [1, 0]) / (1 + source[:, :1])
    found = image.homography(source, target)
    np.testing.assert_allclose(found, [2, 0, 1, 0, 3, 0, 1, 0], atol=1e-12)


@pytest.mark.parametrize(("method", "order"), [("nearest", 0), ("bilinear", 1)])
def test_resize_agrees_with_scipy(method: str, order: int) -> None:
    zoom = (1, 2, 1 / 3, 1)
    expected = ndimage.zoom(IMAGES, zoom, order=order, mode="nearest", grid_mode=True)
    np.testing.assert_allclose(image.resize(IMAGES, (8, 2), method), expected)


@pytest.mark.parametrize(
    ("method", "weights"),
    [("cubic", [0, -1, 9, 9, -1, 0]), ("lanczos3", [9, -50, 225, 225, -50, 9])],
)
def test_half_a_pixel_shows_the_kernel(method: str, weights: list[int]) -> None:
    found = image.resample(np.eye(15)[7], [15], [1], [0.5], [0], method)
    np.testing.assert_allclose(found[5:11], np.divide(weights, sum(weights)), atol=1e-12)


def test_antialias_widens_the_kernel_and_the_outside_is_zero() -> None:
    found = image.resample(np.array([7.0, 0, 0, 0]), [3], [0.5], [0], [0], "linear")
    np.testing.assert_allclose(found, [3, 0, 0])


def test_patches_pad_and_dilate() -> None:
    x = np.arange(1, 6).reshape(1, 5, 1)
    assert image.patches(x, [2], padding="same").tolist() == [[[1, 2], [3, 4], [5, 0]]]
    assert image.patches(x, [2], 1, 3).tolist() == [[[1, 4], [2, 5]]]


def test_from_patches_undoes_patches() -> None:
    parts = image.patches(IMAGES, (2, 3), 1, padding="same")
    np.testing.assert_allclose(image.from_patches(parts, (2, 3), (4, 6), 1, "same"), IMAGES)
    counts = image.from_patches(np.ones((1, 2, 2)), [2], [3], 1, reduction="sum")
    assert counts.ravel().tolist() == [1, 2, 1]


def test_hsv_of_blue_and_back() -> None:
    np.testing.assert_allclose(image.rgb_to_hsv(np.array([0, 0, 0.5])), [2 / 3, 1, 0.5])
    np.testing.assert_allclose(image.hsv_to_rgb(image.rgb_to_hsv(IMAGES) - [1, 0, 0]), IMAGES)


def test_ssim_of_one_evenly_weighted_window() -> None:
    a, b = IMAGES[:1, :3, :3, :1], IMAGES[1:, :3, :3, :1]
    covariance = np.cov(a.ravel(), b.ravel(), bias=True)
    luminance = (2 * a.mean() * b.mean() + 1e-4) / (a.mean() ** 2 + b.mean() ** 2 + 1e-4)
    structure = (2 * covariance[0, 1] + 9e-4) / (covariance.trace() + 9e-4)
    np.testing.assert_allclose(image.ssim(a, b, 1, 3, 1e6), [luminance * structure])


def test_equalize_follows_the_ranks() -> None:
    levels = np.array([5, 9, 9, 200]).reshape(1, 2, 2, 1)
    assert image.equalize(levels).ravel().tolist() == [0, 170, 170, 255]


def test_clahe_blends_tiles_and_limits_contrast() -> None:
    levels = np.array([10, 20, 30, 40]).reshape(1, 1, 4, 1)
    np.testing.assert_allclose(image.clahe(levels, 256, (1, 2)).ravel(), [127.5, 255, 191.25, 255])
    np.testing.assert_allclose(image.clahe(levels, 1e-9, (1, 2)), levels)
