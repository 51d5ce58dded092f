"""The reference recurrent cells, against linear filters and hand-worked values."""

import numpy as np
import pytest
from scipy import signal, special

from backspec._reference import recurrent

ONE = np.ones((1, 1))
STEPS = np.array([[[1.0], [10], [100]]])


def totals(**options):
    """A cell that adds each input to its state."""
    return recurrent.run("simple", STEPS, [ONE, ONE], activation=None, **options)


def test_a_linear_simple_cell_is_a_first_order_filter():
    x = np.random.default_rng(0).uniform(-1, 1, (2, 6, 1))
    weights = [2 * ONE, 0.5 * ONE, np.array([3.0])]
    got = recurrent.run("simple", x, weights, activation=None, return_sequences=True)
    np.testing.assert_allclose(got, signal.lfilter([1], [1, -0.5], 2 * x + 3, axis=1))


def test_lstm_gates_are_input_forget_candidate_output():
    weights = [np.array([[1.0, 2, 3, 4]]), np.full((1, 4), 0.25)]
    h, c = recurrent.step("lstm", ONE, weights, [2 * ONE, 7 * ONE])
    memory = special.expit(2.5) * 7 + special.expit(1.5) * np.tanh(3.5)
    assert c.item() == pytest.approx(memory)
    assert h.item() == pytest.approx(special.expit(4.5) * np.tanh(memory))


def test_gru_resets_after_the_product_and_its_bias():
    weights = [np.array([[1.0, 2, 3]]), np.ones((1, 3)), np.array([[0, 0, -4.0], [0, 0, 1]])]
    (h,) = recurrent.step("gru", ONE, weights, [0.5 * ONE])
    keep, reset = special.expit([1.5, 2.5])
    assert h.item() == pytest.approx(keep * 0.5 + (1 - keep) * np.tanh(-1 + reset * 1.5))


def test_gru_can_reset_before_the_product():
    # The reset gates are 1 and 0, the update gates 0, and the recurrent kernel swaps the units.
    swap = np.hstack([np.zeros((2, 4)), [[0, 1], [1, 0]]])
    weights = [np.array([[0.0, 0, 1, 0, 0, 0]]), swap]
    linear = {"activation": None, "recurrent_activation": None}
    states = [np.array([[3.0, 5]])]
    (before,) = recurrent.step("gru", ONE, weights, states, reset_after=False, **linear)
    (after,) = recurrent.step("gru", ONE, weights, states, **linear)
    assert (before.tolist(), after.tolist()) == ([[0, 3]], [[5, 0]])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [1, 11, 111]),
        ({"go_backwards": True}, [100, 110, 111]),
        ({"initial_state": [5 * ONE]}, [6, 16, 116]),
        ({"mask": np.array([[True, False, True]])}, [1, 1, 101]),
        ({"mask": np.array([[True, False, True]]), "zero_output_for_mask": True}, [1, 0, 101]),
        ({"mask": np.array([[True, True, False]]), "go_backwards": True}, [0, 10, 11]),
    ],
)
def test_running_totals(options, expected):
    assert totals(return_sequences=True, **options).ravel().tolist() == expected


def test_the_last_output_and_state_come_from_the_last_unmasked_step():
    got = totals(mask=np.array([[True, True, False]]), return_state=True)
    assert [array.item() for array in got] == [11, 11]


def test_a_convolutional_cell_with_one_tap_treats_each_position_alone():
    draw = np.random.default_rng(0).normal
    x, w, u = draw(size=(1, 3, 5, 2)), draw(size=(1, 2, 8)), draw(size=(1, 2, 8))
    alone = recurrent.run("lstm", x[0].swapaxes(0, 1), [w[0], u[0]])
    np.testing.assert_allclose(recurrent.run("lstm", x, [w, u])[0], alone)


def test_bidirectional_lines_the_directions_up_by_step():
    mask, weights = np.array([[True, True, False]]), [ONE, 0 * ONE, -ONE, 0 * ONE]
    (got,) = recurrent.bidirectional("simple", STEPS / 10, weights, mask, return_sequences=True)
    np.testing.assert_allclose(got[0], np.tanh([[0.1, -0.1], [1, -1], [0, 0]]))


def test_an_unknown_cell_is_refused():
    with pytest.raises(ValueError, match="no cell"):
        recurrent.step("elman", ONE, [ONE, ONE])
