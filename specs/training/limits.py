"""Sets Keras's global limits on training for the length of one call."""

import warnings
from collections.abc import Callable
from typing import TypeVar

import keras

T = TypeVar("T")


def limited(call: Callable[[], T], epochs: int | None = None, steps: int | None = None) -> T:
    keras.config.set_max_epochs(epochs)
    keras.config.set_max_steps_per_epoch(steps)
    try:
        return call()
    finally:
        keras.config.set_max_epochs(None)
        keras.config.set_max_steps_per_epoch(None)


def warns(call: Callable[[], object], **limits: int) -> bool:
    """Whether the call warns that a limit cuts it short."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        limited(call, **limits)
    return any("Limiting" in str(warning.message) for warning in caught)
