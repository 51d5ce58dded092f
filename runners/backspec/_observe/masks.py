"""Reads and attaches Keras masks. JAX tracers and NumPy arrays take no attribute, so Keras keeps
their masks aside, behind private functions that have moved between releases."""

from __future__ import annotations

import importlib
from typing import Any


def _get_attribute(tensor: Any) -> Any:
    return getattr(tensor, "_keras_mask", None)


def _set_attribute(tensor: Any, mask: Any) -> None:
    try:  # noqa: SIM105  Dynamo traces this, and cannot trace contextlib.suppress everywhere.
        tensor._keras_mask = mask
    except AttributeError:
        pass  # Releases that have no setter lose the mask here too.


try:
    _masking = importlib.import_module("keras.src.backend.common.masking")
    get_mask, set_mask = _masking.get_keras_mask, _masking.set_keras_mask
except ModuleNotFoundError:  # Before Keras 3.6. `private_names` refuses a later one that lacks it.
    get_mask, set_mask = _get_attribute, _set_attribute
