"""The reference convolutions, against SciPy, hand-worked values and their adjoint relations."""

import numpy as np
import pytest
from scipy import signal

from backspec._reference import conv


def draw(*shape):
    return np.random.default_rng(shape).uniform(-1, 1, shape)


def column(*values):
    return np.array(values, float).reshape(-1, 1, 1)


@pytest.mark.parametrize("padding", ["valid", "same"])
@pytest.mark.parametrize(("size", "taps"), [((7,), (4,)), ((5, 6), (2, 3)), ((4, 5, 6), (3, 1, 3))])
def test_conv_sums_the_correlations_of_the_channels(size, taps, padding):
    x, kernel = draw(2, *size, 3), draw(*taps, 3, 4)
    full = sum(signal.correlate(x[1, ..., c], kernel[..., c, 2]) for c in range(3))
    kept = [
        slice(k - 1, n) if padding == "valid" else slice(k // 2, k // 2 + n)
        for n, k in zip(size, taps, strict=True)
    ]
    np.testing.assert_allclose(conv.conv(x, kernel, padding=padding)[1, ..., 2], full[tuple(kept)])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"strides": 2}, [21, 43]),
        ({"strides": 2, "padding": "same"}, [21, 43, 5]),
        ({"dilation_rate": 2}, [31, 42, 53]),
        ({"dilation_rate": 2, "padding": "same"}, [20, 31, 42, 53, 4]),
        ({"dilation_rate": 2, "padding": "causal"}, [10, 20, 31, 42, 53]),
        ({"bias": 100}, [121, 132, 143, 154]),
    ],
)
def test_conv_arguments(options, expected):
    x = column(1, 2, 3, 4, 5).swapaxes(0, 1)
    assert conv.conv(x, column(1, 10), **options).ravel().tolist() == expected


def test_each_group_has_its_own_channels_and_filters():
    x, kernel = draw(2, 5, 4), draw(2, 2, 6)
    halves = [conv.conv(x[..., :2], kernel[..., :3]), conv.conv(x[..., 2:], kernel[..., 3:])]
    np.testing.assert_allclose(conv.conv(x, kernel), np.concatenate(halves, -1))


@pytest.mark.parametrize("function", [conv.conv, conv.conv_transpose, conv.depthwise_conv])
def test_channels_first_only_moves_the_axis(function):
    x, kernel = draw(2, 5, 3), draw(2, 3, 3)
    moved = function(x.swapaxes(1, 2), kernel, data_format="channels_first")
    np.testing.assert_allclose(moved.swapaxes(1, 2), function(x, kernel))


def test_depthwise_outputs_are_ordered_by_channel():
    y = conv.depthwise_conv(np.array([[[1, 10]]]), np.array([[[1, 2, 3], [4, 5, 6]]]))
    assert y.ravel().tolist() == [1, 2, 3, 40, 50, 60]


def test_separable_is_conv_with_a_factored_kernel():
    x, depthwise, pointwise = draw(2, 7, 3), draw(2, 3, 4), draw(1, 12, 5)
    kernel = np.einsum("tcm,cmf->tcf", depthwise, pointwise.reshape(3, 4, 5))
    np.testing.assert_allclose(
        conv.separable_conv(x, depthwise, pointwise, strides=2), conv.conv(x, kernel, 2)
    )


@pytest.mark.parametrize(
    ("options", "output_padding", "size"),
    [
        ({}, None, (6, 9)),
        ({"strides": (2, 6)}, None, (9, 30)),
        ({"strides": (2, 3), "padding": "same"}, None, (8, 15)),
        ({"dilation_rate": (3, 2), "padding": "same"}, None, (4, 5)),
        ({"strides": 3}, (2, 1), (14, 18)),
        ({"strides": 2, "padding": "same"}, (0, 1), (7, 10)),
    ],
)
def test_conv_transpose_is_the_adjoint_of_conv(options, output_padding, size):
    y, kernel, x = draw(2, 4, 5, 3), draw(3, 5, 6, 3), draw(2, *size, 6)
    back = conv.conv_transpose(y, kernel, output_padding=output_padding, **options)
    assert back.shape == x.shape
    assert np.vdot(back, x) == pytest.approx(np.vdot(y, conv.conv(x, kernel, **options)))


def test_unfold_by_hand():
    x = np.arange(1, 7).reshape(1, 1, 2, 3)
    assert conv.unfold(x, 2).tolist() == [[[1, 2], [2, 3], [4, 5], [5, 6]]]
    assert conv.unfold(x, (2, 1), padding=(0, 1), stride=2).tolist() == [[[0, 2, 0], [0, 5, 0]]]


def test_conv_is_a_product_with_the_unfolded_image():
    x, kernel = draw(2, 3, 6, 7), draw(2, 3, 3, 4)
    product = kernel.transpose(3, 2, 0, 1).reshape(4, -1) @ conv.unfold(x, (2, 3), (3, 1), 0, 2)
    expected = conv.conv(x, kernel, 2, "valid", (3, 1), "channels_first")
    np.testing.assert_allclose(product, expected.reshape(2, 4, -1))


def test_fold_is_the_adjoint_of_unfold():
    x, arguments = draw(2, 3, 6, 8), ((2, 3), (2, 1), (1, 2), (1, 2))
    columns = conv.unfold(x, *arguments)
    y = draw(*columns.shape)
    assert np.vdot(conv.fold(y, (6, 8), *arguments), x) == pytest.approx(np.vdot(y, columns))
