"""The reference quantizers, against hand-worked values and what defines them."""

import numpy as np
import pytest

from backspec._reference import quantization

RANDOM = np.random.default_rng(0)
KERNEL, SAMPLES = RANDOM.uniform(-1, 1, (6, 40)), RANDOM.uniform(-0.5, 1, (50, 6))


def test_hand_worked_codes():
    codes, scale = quantization.abs_max(np.array([2, -0.5, 0.1]), 0, epsilon=0)
    assert (codes.tolist(), scale.tolist()) == ([127, -32, 6], [63.5])
    codes, step, zero = quantization.grouped(np.array([[-1], [2.75], [3]]), 2, epsilon=0)
    assert [x.ravel().tolist() for x in (codes, step, zero)] == [[-8, 7, 7], [0.25, 0.2], [-4, -8]]
    codes, size = quantization.ternary(np.array([1, -1, 4, -2]))
    assert (codes.tolist(), size) == ([0, 0, 1, -1], 2)


def test_hand_worked_bytes():
    assert quantization.pack(np.array([1, -1, 2]), 4, dtype="uint8").tolist() == [0xF1, 0x02]
    assert quantization.pack(np.array([1, -2, 0, -1]), 2).tolist() == [0b11001001 - 256]
    assert quantization.pack_ternary(np.array([-1, 1, -1, -1, -1, 0])).tolist() == [6, 121]


@pytest.mark.parametrize(("scheme", "share"), [("int8", 254), ("int4/-1", 14), ("int4/4", 15)])
def test_rounding_comes_near_its_bound_and_keeps_it(scheme, share):
    error = abs(quantization.rounded(KERNEL.T, scheme, 1).T - KERNEL) / abs(KERNEL).max(0)
    assert 0.7 / share < error.max() <= 1 / share


@pytest.mark.parametrize(
    ("dtype", "given", "expected"),
    [
        ("float8_e4m3fn", [1.07, 1.0625, 1.1875, 1e3, 0.003], [1.125, 1, 1.25, 448, 2**-8]),
        ("float8_e5m2", [1.13, -1e9, 2e-5], [1.25, -57344, 2**-16]),
        ("bfloat16", [257, 259], [256, 260]),
    ],
)
def test_nearest_float(dtype, given, expected):
    assert quantization.nearest_float(np.array(given), dtype).tolist() == expected


def test_fake_quant_moves_its_grid_to_hold_zero():
    x = np.array([-5, -0.4, 0, 0.6, 5])
    assert quantization.fake_quant(x, -1.25, 1.75, bits=2).tolist() == [-1, 0, 0, 1, 2]


def error_of(kernel, samples):
    return np.mean((samples @ (kernel - KERNEL)) ** 2)


def test_gptq_is_plain_rounding_for_unrelated_features_and_better_for_related_ones():
    plain = quantization.rounded(KERNEL, "int4/6")
    np.testing.assert_allclose(quantization.gptq(KERNEL, np.eye(6)), plain, atol=1e-6)
    assert error_of(quantization.gptq(KERNEL, SAMPLES), SAMPLES) < error_of(plain, SAMPLES)


def test_awq_favours_the_row_that_meets_large_inputs():
    samples = SAMPLES * [1, 20, 1, 1, 1, 1]
    kernel, factors = quantization.awq(KERNEL, samples)
    assert factors.argmax() == 1
    assert error_of(kernel, samples) < error_of(quantization.rounded(KERNEL, "int4/6"), samples) / 2
