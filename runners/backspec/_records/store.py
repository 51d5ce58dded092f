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

Record = TypeVar("Record")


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
                return np.load(io.BytesIO(archive.read(name)), allow_pickle=False)

            return typing.cast(Record, _decode(kind, document["record"], array))
    except StoreError:
        raise
    except Exception as error:  # zipfile and np.load meet damage with many kinds of exception.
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
    if isinstance(value, np.ndarray):
        buffer = io.BytesIO()
        np.save(buffer, value.copy(order="C"), allow_pickle=False)
        return arrays.setdefault(buffer.getvalue(), f"{len(arrays)}.npy")
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _encode(item, arrays) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_encode(item, arrays) for item in value]
    return value


@functools.cache
def _field_types(kind: type) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _decode(kind: Any, value: Any, array: typing.Callable[[str], Any]) -> Any:
    if value is None:
        return None
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):  # Always `X | None`.
        return _decode(arguments[0], value, array)
    if origin is tuple:
        return tuple(_decode(arguments[0], item, array) for item in value)
    if origin is dict:
        return {key: _decode(arguments[1], item, array) for key, item in value.items()}
    if kind is np.ndarray:
        return array(value)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        fields = _field_types(kind)
        return kind(**{name: _decode(fields[name], item, array) for name, item in value.items()})
    return value
