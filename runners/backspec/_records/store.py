"""Stores a record as an `.npz` file: one JSON document beside its arrays, and never a pickle.

Equal records give equal bytes, which is what lets a cache skip the next stage.
"""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import io
import json
import os
import types
import typing
import zipfile
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

FORMAT = 1
_DOCUMENT = "record.json"
_PLAIN = frozenset({str, int, float, bool, type(None)})

Record = TypeVar("Record")
_Arrays = typing.Callable[[str], Any]
_Decoder = typing.Callable[[Any, _Arrays], Any]


class StoreError(Exception):
    """The bytes are not a whole record of the kind that was asked for."""


def dumps(record: object) -> bytes:
    arrays: dict[bytes, str] = {}
    document = {"format": FORMAT, "kind": type(record).__name__, "record": _encode(record, arrays)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A bare ZipInfo has a fixed date.
        archive.writestr(zipfile.ZipInfo(_DOCUMENT), json.dumps(document))
        for content, name in arrays.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def digest(record: object) -> str:
    return hashlib.sha256(dumps(record)).hexdigest()


def loads(kind: type[Record], content: bytes) -> Record:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            document = json.loads(archive.read(_DOCUMENT))
            if document["format"] > FORMAT:
                raise StoreError(f"format {document['format']} needs a newer backspec")
            if document["kind"] != kind.__name__:
                raise StoreError(f"expected a {kind.__name__}, found a {document['kind']}")

            @functools.cache
            def array(name: str) -> Any:
                return _read_array(archive.read(name))

            return typing.cast(Record, _decoder(typing.cast(Any, kind))(document["record"], array))
    except StoreError:
        raise
    except Exception as error:  # zipfile and NumPy meet damage with many kinds of exception.
        raise StoreError(f"damaged {kind.__name__}: {error}") from error


def save(record: object, path: Path) -> None:
    write_atomically(path, dumps(record))


def load(kind: type[Record], path: Path) -> Record:
    return loads(kind, path.read_bytes())


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _encode(value: Any, arrays: dict[bytes, str]) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, tuple):
        return [_encode(item, arrays) for item in value]
    if isinstance(value, np.ndarray):
        content = _header(value.dtype, value.shape) + value.tobytes()
        return arrays.setdefault(content, f"{len(arrays)}.npy")
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _encode(item, arrays) for key, item in value.items()}
    return value


# NumPy takes far longer over an array's header than over a small array, and headers recur.
@functools.lru_cache(maxsize=4096)
def _header(dtype: np.dtype[Any], shape: tuple[int, ...]) -> bytes:
    buffer, blank = io.BytesIO(), np.zeros(shape, dtype)
    np.save(buffer, blank, allow_pickle=False)
    return buffer.getvalue()[: buffer.tell() - blank.nbytes]


@functools.lru_cache(maxsize=4096)
def _layout(header: bytes) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    stream = io.BytesIO(header)
    np.lib.format.read_magic(stream)
    return np.lib.format.read_array_header_1_0(stream)


def _read_array(content: bytes) -> np.ndarray:
    start = 10 + int.from_bytes(content[8:10], "little")
    shape, by_column, dtype = _layout(content[:start])
    # frombuffer refuses objects, so nothing is ever unpickled.
    flat = np.frombuffer(content, dtype, offset=start) if dtype.itemsize else np.zeros(shape, dtype)
    return flat.reshape(shape, order="F" if by_column else "C").copy()


def _as_it_is(value: Any, array: _Arrays) -> Any:
    return value


@functools.cache
def _decoder(kind: Any) -> _Decoder:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):  # Always `X | None`.
        present = _decoder(arguments[0])
        if present is _as_it_is:
            return present
        return lambda value, array: None if value is None else present(value, array)
    if origin is tuple:
        item = _decoder(arguments[0])
        if item is _as_it_is:
            return lambda value, array: tuple(value)
        return lambda value, array: tuple([item(one, array) for one in value])
    if origin is dict:
        item = _decoder(arguments[1])
        return lambda value, array: {key: item(one, array) for key, one in value.items()}
    if kind is np.ndarray:
        return lambda value, array: array(value)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):

        def record(value: Any, array: _Arrays) -> Any:
            for name, decode in _nested_fields(kind):
                if value.get(name) is not None:
                    value[name] = decode(value[name], array)
            return kind(**value)

        return record
    return _as_it_is


@functools.cache
def _nested_fields(kind: type) -> list[tuple[str, _Decoder]]:
    """Looked up on first use, as a record may hold its own kind."""
    decoders = ((name, _decoder(hint)) for name, hint in typing.get_type_hints(kind).items())
    return [(name, decode) for name, decode in decoders if decode is not _as_it_is]
