"""The call on NumPy arrays, where it drives Keras's trainer as `model.fit(x, y)` does."""

from __future__ import annotations

import contextlib
from typing import Any

import keras
import numpy as np

from backspec._observe import tensors
from backspec._observe.errors import Raised
from backspec._observe.step import Attempt, Step
from backspec._records.observation import Output


def prepare(step: Step) -> Attempt:
    trainers = step.trainers
    assert trainers
    for layer in step.program.layers.values():
        trainers.follow(layer)

    def attempt() -> tensors.Results:
        arrays, error = step.arguments(), None
        trainers.results = []
        try:
            # Batches are made on the host. Each model's steps are held to the device.
            with step.under_test(), step.adapter._placing(on_device=False):
                returned = step.call(*arrays)
        except Raised as raised:
            error = raised.error
            raise
        finally:
            is_last = step.call is step.program.calls[-1]
            if step.compiled and (proof := trainers.proof(error, is_last)):
                step.note_proof(proof)
        return [(leaf, None) for leaf, _ in results_of(step, returned, trainers.results)]

    return attempt


def results_of(step: Step, returned: Any, last_batch: list[Any]) -> tensors.Results:
    """Also notes the logs and the devices."""
    results = tensors.results_of(returned)
    own = [leaf for leaf, _ in results if not isinstance(leaf, np.ndarray | np.generic)]
    _note_devices(step, [*last_batch, *own])
    step.logs = _logs(returned)
    return [(_as_computed(leaf), mask) for leaf, mask in results]


def _note_devices(step: Step, results: list[Any]) -> None:
    """Also those of the weights. Other variables, such as a seed, may be kept on the host."""
    layers = step.program.layers.values()
    weights = [weight for layer in layers for weight in getattr(layer, "weights", [])]
    step.note_devices([results, weights])


def _logs(returned: Any) -> dict[str, Output]:
    entries = returned.history if isinstance(returned, keras.callbacks.History) else returned
    found = {}
    for key, value in entries.items() if isinstance(entries, dict) else ():
        found[str(key)] = Output((), type(value).__name__, is_plain=True)
        with contextlib.suppress(TypeError, ValueError):
            array = np.asarray(keras.tree.map_structure(_as_array, value))
            if array.dtype.kind in "biuf":
                found[str(key)] = tensors.describe(array, None, True)
    return found


def _as_array(leaf: Any) -> Any:
    return tensors.to_numpy(leaf) if tensors.is_tensor(leaf) else _as_computed(leaf)


def _as_computed(leaf: Any) -> Any:
    """Keras reports a loss or a metric as a Python float, with no more digits than it had."""
    is_wide = keras.config.floatx() == "float64"
    return np.asarray(leaf, "float64" if is_wide else "float32") if type(leaf) is float else leaf
