"""Makes arrays from what a spec writes."""

from __future__ import annotations

import dataclasses
import math
import zlib
from typing import Any

import ml_dtypes
import numpy as np

from backspec._records.plan import Tensor
from backspec._spec import dtypes
from backspec._spec.errors import Place
from backspec._spec.model import TensorSpec

MAX_ELEMENTS = 4_000_000
MAX_RANK = 16
_IMPLIED = {"b": "bool", "c": "complex64"}  # Dtypes, by the kind of the written values.
UNKNOWN_SIZE = 2  # What `null` stands for in the shape of a random tensor.


def make_tensor(
    name: str, spec: TensorSpec, place: Place, default_dtype: str = "float32", seed: int = 0
) -> Tensor:
    """Random values depend on `name` and `seed` alone, so that no other edit changes them."""
    if spec.values is not None:
        if spec.range:
            raise (place / "range").error(
                f"{name}: `range` is for random values, but it has `values`"
            )
        inner = place / "values"
        written = literal(
            spec.values, inner if inner.keys in place.lines else place, name, spec.dtype
        )
        dtype = spec.dtype or _IMPLIED.get(written.dtype.kind, default_dtype)
        has_fraction = written.dtype.kind == "f" and np.any(written != np.trunc(written))
        if spec.dtype in dtypes.INTEGERS and has_fraction:
            raise place.error(f"{name}: {dtype} holds whole numbers only")
        if spec.shape is not None and not fits(written.shape, spec.shape):
            cause = f"{name}: shape {show(spec.shape)} does not fit values of shape"
            raise (place / "shape").error(f"{cause} {show(written.shape)}")
    elif spec.shape is not None:
        dtype = spec.dtype or default_dtype
        written = _random(name, spec, dtype, place, seed)
    else:
        raise place.error(f"{name}: a tensor needs `values` or `shape`")
    mask = None if spec.mask is None else booleans(spec.mask, place / "mask", f"the mask of {name}")
    if mask is not None and mask.shape != written.shape[: mask.ndim]:
        cause = f"{name}: a mask of shape {show(mask.shape)} does not fit the leading axes of"
        raise (place / "mask").error(f"{cause} {show(written.shape)}")
    shape = written.shape if spec.shape is None else tuple(spec.shape)
    tensor = Tensor(rounded(written, dtype, place, name), dtype, shape, mask)
    return _stored(tensor, name, spec, place, seed) if spec.sparse or spec.ragged else tensor


def generator(name: str, seed: int = 0) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(zlib.crc32(name.encode(), seed)))


def range_of(spec: TensorSpec, dtype: str) -> tuple[float, float]:
    """Of its random values."""
    usual = (0 if dtype.startswith("u") else -5, 5) if dtype in dtypes.INTEGERS else (-1, 1)
    low, high = spec.range or usual
    return low, high


def weight_name(layer: str, key: str) -> str:
    """The name that seeds its random values."""
    return f"{layer}.weights[{key}]" if key.isdecimal() else key


def elements(spec: TensorSpec) -> int:
    if spec.values is None:
        return math.prod(UNKNOWN_SIZE if size is None else size for size in spec.shape or [])
    count, row = 1, spec.values
    while isinstance(row, list | tuple) and row:
        count, row = count * len(row), row[0]
    return count


def widened(values: np.ndarray) -> np.ndarray:
    """A copy for `reference` to work on, with floats in double precision."""
    return values.astype({"f": np.float64, "c": np.complex128}.get(values.dtype.kind, values.dtype))


def literal(value: Any, place: Place, name: str, dtype: str | None = None) -> np.ndarray:
    """A number or a nested list as an array, in the widest dtype of its kind."""
    leaves: list[tuple[Any, Place]] = []
    if len(_measure(value, place, name, leaves)) > MAX_RANK:
        raise place.error(f"{name}: more than the limit of {MAX_RANK} axes")
    for leaf, where in leaves:
        if dtype == "string" and not isinstance(leaf, str):
            raise where.error(f"{name}: {leaf!r:.60} is not text; put it in quotes")
        if dtype != "string" and not isinstance(leaf, int | float | complex):
            hint = "is a comma missing?" if " " in str(leaf) else "text needs `dtype: string`"
            raise where.error(f"{name}: {leaf!r:.60} is not a number; {hint}")
    array = np.array(value)
    if array.dtype == object:
        raise place.error(f"{name}: an integer does not fit in 64 bits")
    return array


def booleans(value: Any, place: Place, name: str) -> np.ndarray:
    array = value if isinstance(value, np.ndarray) else literal(value, place, name)
    if not np.isin(array, (0, 1)).all():
        raise place.error(f"{name} must hold true and false only")
    return array.astype(bool)


def fits(sizes: tuple[int, ...], shape: list[int | None] | tuple[int | None, ...]) -> bool:
    return len(sizes) == len(shape) and all(
        b in (None, a) for a, b in zip(sizes, shape, strict=True)
    )


def show(shape: Any) -> str:
    return str(list(shape)).replace("None", "null")


def _measure(value: Any, place: Place, name: str, leaves: list[tuple[Any, Place]]) -> list[int]:
    if not isinstance(value, list | tuple):
        leaves.append((value, place))
        return []
    rows = [_measure(row, place / index, name, leaves) for index, row in enumerate(value)]
    for index, row in enumerate(rows):
        if row != rows[0]:
            cause = f"item {index + 1} has shape {row}, but the first has shape {rows[0]}"
            raise (place / index).error(f"{name} is ragged: {cause}")
    return [len(value), *(rows[0] if rows else [])]


def _random(name: str, spec: TensorSpec, dtype: str, place: Place, seed: int) -> np.ndarray:
    shape = [UNKNOWN_SIZE if size is None else size for size in spec.shape or []]
    if math.prod(max(size, 1) for size in shape) > MAX_ELEMENTS or len(shape) > MAX_RANK:
        limit = f"{MAX_ELEMENTS:,} elements and {MAX_RANK} axes"
        raise (place / "shape").error(f"{name}: larger than the limit of {limit}")
    if dtype == "string":
        raise place.error(f"{name}: a string tensor needs `values`")
    whole = dtype in dtypes.INTEGERS
    low, high = range_of(spec, dtype)
    if whole:
        low, high = math.ceil(low), math.floor(high)
    if low > high:
        raise (place / "range").error(f"{name}: the range holds no {dtype} value")
    numbers = generator(name, seed)
    unit = np.asarray(numbers.random(shape))
    if dtype == "bool":
        return np.asarray(unit < 0.5)
    if whole:
        return np.asarray(np.floor(low + unit * (float(high) - low + 1)))
    if dtype.startswith("complex"):
        return np.asarray(low * (1 + 1j) + (unit + 1j * numbers.random(shape)) * (high - low))
    return np.asarray(low + unit * (high - low))


def rounded(written: np.ndarray, dtype: str, place: Place, name: str) -> np.ndarray:
    kind = written.dtype.kind
    if written.size and (kind == "U") != (dtype == "string"):
        raise place.error(f"{name}: the values are not of dtype {dtype}")
    if kind == "c" and not dtype.startswith("complex"):
        raise place.error(f"{name}: {dtype} cannot hold complex values")
    if dtype == "string":
        return written.astype(str)
    if dtype in dtypes.INTEGERS and written.size:
        limits = np.iinfo(dtype)
        if not limits.min <= written.min().item() <= written.max().item() <= limits.max:
            raise place.error(
                f"{name}: {dtype} holds only numbers from {limits.min} to {limits.max}"
            )
    with np.errstate(over="ignore"):
        if hasattr(ml_dtypes, dtype):
            return written.astype(getattr(ml_dtypes, dtype)).astype(np.float32)
        return written.astype(dtype)


def _stored(tensor: Tensor, name: str, spec: TensorSpec, place: Place, seed: int) -> Tensor:
    """Makes it sparse or ragged."""
    if sum([spec.sparse, bool(spec.ragged), tensor.mask is not None]) > 1:
        raise place.error(f"{name}: give only one of `sparse`, `ragged` and `mask`")
    values = tensor.values
    if spec.ragged:
        if values.shape[:2] != (len(spec.ragged), max(spec.ragged)):
            cause = f"{len(spec.ragged)} rows, the longest of {max(spec.ragged)}, do not fit"
            raise (place / "ragged").error(f"{name}: {cause} shape {list(values.shape)}")
        shape = (tensor.shape[0], None, *tensor.shape[2:])
        tensor = dataclasses.replace(tensor, shape=shape, storage="ragged", lengths=(*spec.ragged,))
        kept = tensor.stored
    else:
        if not values.ndim:
            raise (place / "sparse").error(f"{name}: a sparse tensor needs an axis")
        tensor, kept = dataclasses.replace(tensor, storage="sparse"), np.ones(values.shape, bool)
        if spec.values is None:  # Random values have no zeros, so half of them are dropped.
            drawn = generator(name, seed + 1).random(values.shape)
            kept = drawn.argsort(axis=None).reshape(values.shape) % 2 == 0
    return dataclasses.replace(tensor, values=np.where(kept, values, np.zeros_like(values)))
