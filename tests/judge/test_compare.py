from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from backspec._judge.tolerances import mismatches
from backspec._records.contract import Tolerance


@pytest.mark.parametrize(
    ("expected", "got", "dtype", "equal"),
    [
        (nan, nan, "float32", True),
        (nan, 1.0, "float32", False),
        (1.0, nan, "float32", False),
        (inf, inf, "float32", True),
        (inf, -inf, "float32", False),
        (inf, 3e38, "float32", False),
        (1.0, inf, "float32", False),
        (1e6, inf, "float16", True),
        (1e6, -inf, "float16", False),
        (65000.0, inf, "float16", False),
        (1.0, 1.00001, "float32", True),
        (1.0, 1.00002, "float32", False),
        (0.0, 2e-6, "float32", False),
        (1.0, 1.0019, "float16", True),
        (1.0, 1.0021, "float16", False),
        (1.0, 1.025, "bfloat16", True),
        (1.0, 1.027, "bfloat16", False),
        (1.0, 1.0000002, "float64", False),
        (10**6, 10**6 + 1, "int32", False),
        (2.0**53, 2**53 + 1, "int64", False),
        (0.25, 0, "int32", False),
        (2, True, "bool", False),
        (1j, -1j, "complex64", False),
        ("1", 1, "int32", False),
        ("a", "a", "string", True),
    ],
)
def test_pairs(expected, got, dtype, equal):
    assert mismatches(np.array(expected), np.array(got), dtype).item() is not equal


def test_a_tolerance_replaces_only_what_it_names_and_never_loosens_integers():
    loose = Tolerance(atol=2)
    assert not mismatches(np.array(1e6), np.array(1e6 + 11), "float32", loose)
    assert mismatches(np.array(1e6), np.array(1e6 + 13), "float32", loose)
    assert mismatches(np.array(1), np.array(2), "int32", loose)


@given(arrays.arrays("float32", arrays.array_shapes(min_dims=0, min_side=0)))
def test_an_array_equals_itself(values):
    assert not mismatches(values, values, "float32").any()


@given(arrays.arrays("float64", 6, elements=st.floats(-1e30, 1e30)), st.integers(0, 5))
def test_rounding_passes_and_one_wrong_element_is_the_only_mismatch(expected, position):
    got = expected.astype("float32")
    assert not mismatches(expected, got, "float32").any()
    for wrong in (got[position] + 1e-4 * (1 + abs(got[position])), nan, inf):
        got[position] = wrong
        assert np.flatnonzero(mismatches(expected, got, "float32")).tolist() == [position]


@given(st.integers(-(2**63), 2**63 - 1), st.integers(-2, 2))
def test_integers_agree_only_if_equal(value, step):
    other = max(-(2**63), min(value + step, 2**63 - 1))
    assert mismatches(np.array(value), np.array(other), "int64").item() == (value != other)
