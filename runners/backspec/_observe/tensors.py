"""Carries values between records and the backend."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np

from backspec._records.observation import Output

_PYTHON_DTYPES = {bool: "bool", int: "int", float: "float", complex: "complex", str: "string"}


def to_backend(values: np.ndarray, dtype: str) -> Any:
    # A copy, because the numpy and torch backends may share memory with what they are given.
    values = values.copy()
    if dtype == "string":
        try:
            return keras.ops.convert_to_tensor(values, "string")
        except (TypeError, ValueError):
            return values  # Most backends have no string tensors. Their users pass arrays.
    tensor = keras.ops.convert_to_tensor(values, values.dtype.name)
    return tensor if values.dtype.name == dtype else keras.ops.cast(tensor, dtype)


def is_tensor(value: Any) -> bool:
    return hasattr(value, "shape") and hasattr(value, "dtype")


def flatten(result: Any) -> list[Any]:
    """The leaves of a result. A dict's come in the order of their sorted keys."""
    if isinstance(result, dict):
        result = [result[key] for key in sorted(result)]
    if not isinstance(result, (list, tuple)):
        return [result]
    leaves = []
    for item in result:
        leaves += flatten(item)
    return leaves


def describe(value: Any, mask: Any, with_values: bool) -> Output:
    if not is_tensor(value):
        if type(value) in _PYTHON_DTYPES:
            is_kept = with_values or isinstance(value, str)
            return Output((), _PYTHON_DTYPES[type(value)], np.asarray(value) if is_kept else None)
        return Output((), type(value).__name__)
    described_mask = None if mask is None else describe(mask, None, with_values)
    if not with_values or isinstance(value, keras.KerasTensor):
        shape = tuple(None if size is None else int(size) for size in value.shape)
        return Output(shape, dtype_of(value), None, described_mask)
    values = to_numpy(value)
    return Output(values.shape, dtype_of(value), values, described_mask)


def to_numpy(value: Any) -> np.ndarray:
    if not isinstance(value, np.ndarray | np.generic):
        value = keras.ops.convert_to_numpy(value)
    array = np.array(value)
    if array.dtype.kind in "OS":
        texts = [x.decode(errors="replace") if isinstance(x, bytes) else str(x) for x in array.flat]
        return np.array(texts, str).reshape(array.shape)
    # bfloat16 and the float8 types are not NumPy's own, and could be stored only as a pickle.
    return array if array.dtype.type.__module__ == "numpy" else array.astype(np.float32)


def dtype_of(value: Any) -> str:
    if isinstance(value.dtype, np.dtype):
        return "string" if value.dtype.kind in "OSU" else value.dtype.name
    return str(getattr(value.dtype, "name", value.dtype)).rpartition(".")[2]
