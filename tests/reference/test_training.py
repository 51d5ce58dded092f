"""The optimizers and the training loop, against closed forms and against each other."""

import numpy as np
import pytest

from backspec._reference import optimizers, training

RANDOM = np.random.default_rng(0)
START, GRADIENTS = RANDOM.normal(size=3), RANDOM.normal(size=(5, 3))
X, Y = RANDOM.normal(size=(5, 2)), RANDOM.normal(size=(5, 1))
KERNEL, BIAS = RANDOM.normal(size=(2, 1)), RANDOM.normal(size=1)


def after(name, gradients=GRADIENTS, **options):
    return optimizers.run(name, {"w": START}, [gradients], learning_rate=0.1, **options)[-1].w


def test_plain_descent_adds_up_the_gradients():
    np.testing.assert_allclose(after("SGD"), START - 0.1 * GRADIENTS.sum(0))


@pytest.mark.parametrize("name", ["Adam", "Adamax", "Lion"])
def test_a_constant_gradient_gives_steps_of_the_learning_rate(name):
    constant = np.tile(GRADIENTS[0], (5, 1))
    np.testing.assert_allclose(after(name, constant), START - 0.5 * np.sign(constant[0]), atol=1e-4)


def test_accumulated_steps_are_one_step_on_the_mean():
    accumulated = after("Adam", gradient_accumulation_steps=5)
    np.testing.assert_allclose(accumulated, after("Adam", GRADIENTS.mean(0)[None]))


def test_fit_reaches_least_squares():
    run = training.fit(X, Y, KERNEL, BIAS, 0.2, epochs=2000)
    best = np.linalg.lstsq(np.c_[X, np.ones(5)], Y)[0]
    np.testing.assert_allclose(np.r_[run.kernel, run.bias[None]], best, atol=1e-6)


def test_fit_with_a_short_last_batch_is_numeric_descent():
    def loss(rows, kernel, bias):
        return np.mean((X[rows] @ kernel + bias - Y[rows]) ** 2)

    run = training.fit(X, Y, KERNEL, BIAS, 0.1, batch_size=3)
    descent = training.descend(loss, [KERNEL, BIAS], [[0, 1, 2], [3, 4]], 0.1)
    np.testing.assert_allclose(run.kernel, descent.weights[0], rtol=1e-6)
    np.testing.assert_allclose(run.loss, [descent.losses @ [3, 2] / 5], rtol=1e-6)
