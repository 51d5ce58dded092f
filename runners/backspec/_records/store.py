"""Stores a record as an `.npz` file: one JSON document beside its arrays, and never a pickle.

Equal records give equal bytes, which is what lets a cache skip the next stage.
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import hashlib
import io
import json
import os
import shutil
import types
import typing
import zipfile
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

FORMAT = 1
# Marks a field that is not stored while it is empty. A record that does not use it then has the
# bytes that earlier releases gave it, and so a plan keeps the digest that its observations name.
OPTIONAL = {"optional": True}
_DOCUMENT = "record.json"
_PLAIN = frozenset({str, int, float, bool, type(None)})

Record = TypeVar("Record")
_Found = dict[object, tuple[str, np.ndarray]]  # Each distinct array, with its name in the file.
_Arrays = typing.Callable[[str], Any]
_Decoder = typing.Callable[[Any, _Arrays], Any]


class StoreError(Exception):
    """The bytes are not a whole record of the kind that was asked for."""


def dumps(record: object) -> bytes:
    arrays: _Found = {}
    document = {"format": FORMAT, "kind": type(record).__name__, "record": _encode(record, arrays)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A bare ZipInfo has a fixed date.
        archive.writestr(zipfile.ZipInfo(_DOCUMENT), json.dumps(document))
        for name, array in arrays.values():
            with archive.open(zipfile.ZipInfo(name), "w") as file:
                np.save(file, np.asarray(array, order="C"), allow_pickle=False)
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
    """A file that exists keeps its mode, and a link to one stays a link."""
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as file:
            with contextlib.suppress(OSError):
                shutil.copymode(path, partial)
            file.write(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _encode(value: Any, arrays: _Found) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, tuple):
        return [_encode(item, arrays) for item in value]
    if isinstance(value, np.ndarray):
        key = value.dtype, value.shape, value.tobytes()
        return arrays.setdefault(key, (f"{len(arrays)}.npy", value))[0]
    if dataclasses.is_dataclass(value):
        optional = _optional_fields(typing.cast(Any, type(value)))
        value = {key: item for key, item in vars(value).items() if key not in optional or item}
    if isinstance(value, dict):
        return {key: _encode(item, arrays) for key, item in value.items()}
    return value


@functools.cache
def _optional_fields(kind: Any) -> set[str]:
    return {field.name for field in dataclasses.fields(kind) if field.metadata == OPTIONAL}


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
