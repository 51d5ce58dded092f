"""Training by gradient descent: a linear model with its logs, and any loss of a few weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class _Run:
    """What `fit` leaves."""

    # The weights at the end.
    kernel: Array
    bias: Array
    # The weights after each epoch.
    kernels: Array
    biases: Array
    # The logs of each epoch. Those of validation are empty if there is no validation data.
    loss: Array
    mae: Array
    weighted_mae: Array
    val_loss: Array
    val_mae: Array
    # After each step, counted through all epochs: the weights, and the epoch's logs so far.
    step_kernels: Array
    step_biases: Array
    step_loss: Array
    step_mae: Array


@dataclass(frozen=True)
class _Descent:
    """What `descend` leaves."""

    # The weights at the end, in the order in which they were given.
    weights: tuple[Array, ...]
    # For each step: the weights that it starts from, and their loss.
    before: tuple[tuple[Array, ...], ...]
    losses: Array


def fit(
    x: Array,
    y: Array,
    kernel: Array,
    bias: Array,
    rate: float | Sequence[float] | Array | Callable[[int], float],
    *,
    batch_size: int = 32,
    epochs: int = 1,
    steps_per_epoch: int | None = None,
    sample_weight: Array | None = None,
    validation_data: Sequence[Array] | None = None,
    momentum: float = 0,
) -> _Run:
    """Trains `x @ kernel + bias` by SGD on the mean squared error, taking the samples in order.

    `rate` is a number, a list with a number for each epoch, or a function of the number of steps
    taken. With `steps_per_epoch`, an epoch goes on where the last one stopped, and the data
    repeats. `validation_data` is `(x, y)` or `(x, y, sample_weight)`. A batch is scored before
    its update.
    """
    weight = np.ones(len(x)) if sample_weight is None else np.asarray(sample_weight, float)
    batches = [slice(start, start + batch_size) for start in range(0, len(x), batch_size)]
    kernel, bias = np.asarray(kernel, float), np.asarray(bias, float)
    kernel_velocity, bias_velocity = np.zeros_like(kernel), np.zeros_like(bias)
    steps: list[tuple[Array, Array, float, float, float]] = []
    ends: list[int] = []
    for epoch in range(epochs):
        errors, weights = np.zeros((0, len(bias))), np.zeros(0)
        for _ in range(steps_per_epoch or len(batches)):
            rows = batches[len(steps) % len(batches)]
            error = x[rows] @ kernel + bias - y[rows]
            slope = 2 * weight[rows, None] * error / error.size
            size = (
                rate(len(steps))
                if callable(rate)
                else np.asarray(rate)[epoch if np.ndim(rate) else ()]
            )
            kernel_velocity = momentum * kernel_velocity - size * x[rows].T @ slope
            bias_velocity = momentum * bias_velocity - size * slope.sum(0)
            kernel, bias = kernel + kernel_velocity, bias + bias_velocity
            errors, weights = (
                np.concatenate([errors, error]),
                np.concatenate([weights, weight[rows]]),
            )
            steps.append((kernel, bias, *_scores(errors, weights)))
        ends.append(len(steps) - 1)
    kernels, biases, loss, mae, weighted_mae = (
        np.array([step[i] for step in steps]) for i in range(5)
    )
    validation = np.zeros((0, 3))
    if validation_data is not None:
        val_x, val_y, val_weight = (*validation_data, np.ones(len(validation_data[0])))[:3]
        validation = np.array(
            [_scores(val_x @ kernels[i] + biases[i] - val_y, val_weight) for i in ends]
        )
    return _Run(
        kernel=kernel,
        bias=bias,
        kernels=kernels[ends],
        biases=biases[ends],
        loss=loss[ends],
        mae=mae[ends],
        weighted_mae=weighted_mae[ends],
        val_loss=validation[:, 0],
        val_mae=validation[:, 1],
        step_kernels=kernels,
        step_biases=biases,
        step_loss=loss,
        step_mae=mae,
    )


def descend(
    loss: Callable[..., float], weights: Sequence[Array], batches: Sequence[Any], rate: float
) -> _Descent:
    """Takes one step down `loss(batch, *weights)` for each batch, such as a list of row numbers.

    The gradient is taken by central differences, so the loss must be smooth where it is evaluated.
    """
    now = tuple(np.asarray(weight, float) for weight in weights)
    before, losses = [], []
    for batch in batches:
        before.append(now)
        losses.append(loss(batch, *now))
        now = tuple(weight - rate * _gradient(loss, batch, now, i) for i, weight in enumerate(now))
    return _Descent(now, tuple(before), np.array(losses))


def _scores(error: Array, weight: Array) -> tuple[float, float, float]:
    """The weighted loss, the mean absolute error, and that error's weighted mean.

    A loss divides by the number of samples, and a weighted metric by the sum of their weights.
    """
    absolute = np.abs(error).mean(-1)
    weighted = weight @ absolute / weight.sum() if weight.any() else 0
    return float((weight * (error**2).mean(-1)).mean()), float(absolute.mean()), float(weighted)


def _gradient(
    loss: Callable[..., float], batch: Any, weights: tuple[Array, ...], which: int
) -> Array:
    gradient = np.zeros_like(weights[which])
    for index in np.ndindex(gradient.shape):
        nudge = np.zeros_like(gradient)
        nudge[index] = 1e-5
        above, below = (
            loss(batch, *weights[:which], weights[which] + change, *weights[which + 1 :])
            for change in (nudge, -nudge)
        )
        gradient[index] = (above - below) / 2e-5
    return gradient
