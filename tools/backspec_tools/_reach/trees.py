"""Keeps each state of Keras's source that an observation was made on, and each file's outline.

Files are stored by their hash, so a second state of a checkout costs only what differs.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import hashlib
import io
import json
import re
import sys
import zipfile
import zlib
from pathlib import Path

from backspec._records import store
from backspec_tools._provision import keras_source, sources
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import outline
from backspec_tools._reach.outline import Outline

Tree = dict[str, str]  # The hash of each file, by its path below `keras/` in a wheel.
PLUGIN = "../"  # Starts the path of a plugin's file.
# Notes, leftovers of a merge, and the data of Keras's own tests.
NEVER_READ = re.compile(r"\.(md|rst|pyi|orig|rej)$|/test_data/|_tests\.txt$")
# A checkout keeps the public modules in `api/`. This is the `__init__.py` that makes up for it.
_USUAL_SHIM = "03263432b0a5ce77"


class Missing(Exception):
    """The cache has lost part of a tree."""


def wheel_path(path: str) -> str:
    return path.removeprefix("api/")


@functools.cache
def of(source: KerasSource) -> Tree:
    with zipfile.ZipFile(io.BytesIO(source.content())) as archive:
        files = {
            name.removeprefix("keras/"): archive.read(name)
            for name in archive.namelist()
            if name.startswith("keras/") and (_is_plugins(name) or not NEVER_READ.search(name))
        }
    if "api/__init__.py" in files and not _is_usual(shim := files.pop("__init__.py")):
        files["__init__.py of the checkout"] = shim
    tree: Tree = {}
    for path, its_content in files.items():
        # Of two files with one public path, we cannot tell which is imported.
        tree[wheel_path(path) + " again" * (wheel_path(path) in tree)] = add(its_content)
    return tree


def add(its_content: bytes) -> str:
    """The hash that stands for it in a tree."""
    digest = hashlib.sha256(its_content).hexdigest()[:24]
    _contents[digest] = its_content
    return digest


def content(digest: str) -> bytes:
    return _contents[digest] if digest in _contents else _read(digest)


def keep(source: KerasSource) -> None:
    """So that `named` can find it once the checkout has moved on."""
    if source.checkout and not (_folder() / source.name).exists():
        for digest in of(source).values():
            if not (_folder() / digest).exists():
                _write(digest, _contents[digest])
        _write(source.name, json.dumps(of(source)).encode())


def outline_ahead(source: KerasSource) -> None:
    """The first change to a definition needs every outline, and making them takes seconds."""
    for file, digest in of(source).items():
        if file.endswith(".py") and not (_folder() / f"{digest}.outline").exists():
            outline_of(digest)


@functools.cache
def named(name: str) -> Tree:
    if "+" not in name:
        return of(keras_source.choose(name))
    return dict(json.loads(_read(name)))


@functools.cache
def outline_of(digest: str) -> Outline:
    with contextlib.suppress(Missing):
        return store.loads(Outline, _read(f"{digest}.outline"))
    made = outline.of(content(digest))
    _write(f"{digest}.outline", store.dumps(made))
    return made


_contents: dict[str, bytes] = {}


def _is_plugins(name: str) -> bool:
    return name.startswith(f"keras/{PLUGIN}")


def _is_usual(shim: bytes) -> bool:
    with contextlib.suppress(SyntaxError, ValueError):
        return hashlib.sha256(ast.unparse(ast.parse(shim)).encode()).hexdigest()[:16] == _USUAL_SHIM
    return False


def _read(name: str) -> bytes:
    try:
        return zlib.decompress((_folder() / name).read_bytes())
    except OSError:
        raise Missing(name) from None
    except zlib.error:  # Its checksum is wrong. Once it is gone, it can be written again.
        (_folder() / name).unlink(missing_ok=True)
        raise Missing(name) from None


def _write(name: str, content: bytes) -> None:
    with contextlib.suppress(OSError):  # A full disk costs time, not the result.
        _folder().mkdir(parents=True, exist_ok=True)
        store.write_atomically(_folder() / name, zlib.compress(content, 1))


@functools.cache
def _folder() -> Path:
    readers = sources.digest(sorted(Path(__file__).parent.glob("*.py")))
    return sources.cache_folder("observations/keras-source", "observe", readers, sys.version)
