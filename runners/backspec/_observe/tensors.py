"""Carries values between records and the backend. What this module raises is never the call's."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np

from backspec._observe import masks
from backspec._records.observation import Output
from backspec._records.plan import Tensor

Results = list[tuple[Any, Any]]  # Each output with its mask.

_PYTHON_DTYPES = {bool: "bool", int: "int", float: "float", complex: "complex", str: "string"}
# Words in the name of a class, as each backend has its own.
_STORAGES = {"ragged": "ragged"} | dict.fromkeys(
    ("sparse", "bcoo", "bcsr", "csr_matrix", "coo_array"), "sparse"
)


def to_backend(tensor: Tensor) -> Any:
    """Dense, whatever its storage."""
    # A copy, because the numpy and torch backends may share memory with what they are given.
    values = tensor.values.copy()
    if tensor.dtype == "string":
        try:
            return keras.ops.convert_to_tensor(values, tensor.dtype)
        except (TypeError, ValueError):
            return values  # Most backends have no string tensors. Their users pass arrays.
    held = keras.ops.convert_to_tensor(values, values.dtype.name)
    return held if values.dtype.name == tensor.dtype else keras.ops.cast(held, tensor.dtype)


def attach_masks(arguments: list[Any], positions: list[int], count: int) -> list[Any]:
    """The first `count` arguments. Those at `positions` get the other arguments as their masks."""
    for offset, position in enumerate(positions):
        masks.set_mask(arguments[position], arguments[count + offset])
    return list(arguments[:count])


def results_of(returned: Any) -> Results:
    leaves = flatten(returned)
    return [(leaf, masks.get_mask(leaf) if is_tensor(leaf) else None) for leaf in leaves]


def floats_among(carried: dict[str, Any]) -> dict[str, Any]:
    """In the order of the keys, as a compiler may hand a dict back in that order."""
    return {key: carried[key] for key in sorted(carried) if "float" in dtype_of(carried[key])}


def sum_of_floats(carried: dict[str, Any], cotangents: list[Any]) -> Any:
    """With no cotangents, the plain sum."""
    total = keras.ops.zeros((), "float32")
    for n, output in enumerate(floats_among(carried).values()):
        output = keras.ops.cast(output, "float32")
        total = total + keras.ops.sum(output * cotangents[n] if cotangents else output)
    return total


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
        for kind, dtype in _PYTHON_DTYPES.items():
            if isinstance(value, kind):  # Or of a subclass, as paddle's sizes are.
                is_kept = with_values or kind is str
                return Output((), dtype, np.asarray(value) if is_kept else None, is_plain=True)
        return Output((), type(value).__name__, is_plain=True)
    described_mask = None if mask is None else describe(mask, None, with_values)
    if not with_values or isinstance(value, keras.KerasTensor):
        shape = tuple(None if size is None else int(size) for size in value.shape)
        return Output(shape, dtype_of(value), None, described_mask, storage=storage_of(value))
    array, is_variable = to_numpy(value), isinstance(value, keras.Variable)
    return Output(
        array.shape, dtype_of(value), array, described_mask, is_variable, storage_of(value)
    )


def storage_of(value: Any) -> str:
    if isinstance(value, keras.KerasTensor):
        return next((kind for kind in ("sparse", "ragged") if getattr(value, kind, False)), "")
    name = type(value).__name__.lower()
    for word, storage in _STORAGES.items():
        if word in name and is_tensor(value):
            return storage
    return ""


def dense(value: Any) -> Any:
    if storage_of(value) == "ragged":
        return value.to_tensor()
    return keras.ops.convert_to_tensor(value, sparse=False) if storage_of(value) else value


def to_numpy(value: Any) -> np.ndarray:
    if type(value).__module__.startswith("scipy.sparse"):
        value = value.toarray()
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
    try:
        return str(keras.backend.standardize_dtype(value.dtype))
    except (ValueError, TypeError):  # It is none of Keras's, so no contract asks for it.
        return str(getattr(value.dtype, "name", value.dtype)).rpartition(".")[2]
