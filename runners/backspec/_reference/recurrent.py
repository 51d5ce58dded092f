"""Recurrent cells, and the loop that carries their state along a sequence.

`weights` are a cell's kernel, its recurrent kernel and, if it has one, its bias. The gates lie side
by side on their last axis. Options have the names of the layers' arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from backspec._reference import conv

_ACTIVATIONS: dict[str | None, Callable[[np.ndarray], np.ndarray]] = {
    None: lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "tanh": np.tanh,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "softsign": lambda x: x / (1 + np.abs(x)),
}
_MERGES: dict[str | None, Callable[[np.ndarray, np.ndarray], list[np.ndarray]]] = {
    None: lambda a, b: [a, b],
    "concat": lambda a, b: [np.concatenate([a, b], -1)],
    "sum": lambda a, b: [a + b],
    "ave": lambda a, b: [(a + b) / 2],
    "mul": lambda a, b: [a * b],
}


def step(
    cell: str,
    x: np.ndarray,
    weights: Sequence[np.ndarray],
    states: Sequence[np.ndarray] | None = None,
    *,
    activation: str | None = "tanh",
    recurrent_activation: str | None = "sigmoid",
    reset_after: bool = True,
    **convolution: Any,
) -> list[np.ndarray]:
    """The states of a "simple", "gru" or "lstm" cell after one step. The first is also its output.

    States start at zero. Kernels with spatial axes are convolved, on channels-last inputs.
    """
    squash, gate = _ACTIVATIONS[activation], _ACTIVATIONS[recurrent_activation]
    kernel, recurrent, *rest = weights
    # A bias with two rows has one for the input and one for the state.
    biases = np.atleast_2d(rest[0]) if rest else np.zeros((1, 1))
    from_input = _project(x, kernel, **convolution) + biases[0]
    if states is None:
        zeros = np.zeros((*from_input.shape[:-1], recurrent.shape[-2]))
        states = [zeros, zeros]
    h = states[0]
    from_state = _project(h, recurrent, padding="same") + biases[1:].sum(0)
    if cell == "simple":
        return [squash(from_input + from_state)]
    if cell == "lstm":
        write, forget, candidate, show = np.split(from_input + from_state, 4, -1)
        memory = gate(forget) * states[1] + gate(write) * squash(candidate)
        return [gate(show) * squash(memory), memory]
    if cell != "gru":
        raise ValueError(f"there is no cell {cell!r}")
    keep, reset, _ = np.split(gate(from_input + from_state), 3, -1)
    last = slice(2 * h.shape[-1], None)
    recalled = reset * from_state[:, last] if reset_after else (reset * h) @ recurrent[:, last]
    return [keep * h + (1 - keep) * squash(from_input[:, last] + recalled)]


def run(
    cell: str,
    x: np.ndarray,
    weights: Sequence[np.ndarray],
    mask: np.ndarray | None = None,
    initial_state: Sequence[np.ndarray] | None = None,
    *,
    return_sequences: bool = False,
    return_state: bool = False,
    go_backwards: bool = False,
    zero_output_for_mask: bool = False,
    **options: Any,
) -> np.ndarray | list[np.ndarray]:
    """Steps along axis 1. A masked step keeps the states, and repeats the output before it."""
    if mask is None:
        mask = np.ones(x.shape[:2], bool)
    if go_backwards:
        x, mask = x[:, ::-1], mask[:, ::-1]
    blank = [np.zeros_like(state) for state in step(cell, x[:, 0], weights, **options)]
    states, output, outputs = list(initial_state or blank), blank[0], []
    for time in range(x.shape[1]):
        new = step(cell, x[:, time], weights, states, **options)
        live = mask[:, time].reshape((-1,) + (1,) * (output.ndim - 1))
        states = [np.where(live, *pair) for pair in zip(new, states, strict=True)]
        output = np.where(live, new[0], output)
        outputs.append(np.where(live, output, 0) if zero_output_for_mask else output)
    result = np.stack(outputs, 1) if return_sequences else output
    return [result, *states] if return_state else result


def bidirectional(
    cell: str,
    x: np.ndarray,
    weights: Sequence[np.ndarray],
    mask: np.ndarray | None = None,
    initial_state: Sequence[np.ndarray] = (),
    *,
    merge_mode: str | None = "concat",
    return_sequences: bool = False,
    return_state: bool = False,
) -> list[np.ndarray]:
    """Both directions, merged step by step, with zeros at masked steps.

    The first half of the weights and of the states belongs to the forward direction.
    """
    (ahead, *ahead_states), (behind, *behind_states) = (
        run(
            cell,
            x,
            _half(weights, backwards),
            mask,
            _half(initial_state, backwards),
            return_sequences=return_sequences,
            return_state=True,
            go_backwards=backwards,
            zero_output_for_mask=True,
        )
        for backwards in (False, True)
    )
    merged = _MERGES[merge_mode](ahead, behind[:, ::-1] if return_sequences else behind)
    return merged + ahead_states + behind_states if return_state else merged


def _half(items: Sequence[np.ndarray], second: bool) -> Sequence[np.ndarray]:
    middle = len(items) // 2
    return items[middle:] if second else items[:middle]


def _project(x: np.ndarray, kernel: np.ndarray, **options: Any) -> np.ndarray:
    return np.asarray(x @ kernel if kernel.ndim == 2 else conv.conv(x, kernel, **options))
