"""Puts another Keras ahead of the one that the environment has."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import io
import sys
import zipfile
from pathlib import Path

_FOLDER, _DIGEST = "other-keras", "digest"


def unpack(archive: Path, home: Path) -> None:
    """Into real files, as autograph and dynamo look for a function's source."""
    content = archive.read_bytes()
    with zipfile.ZipFile(io.BytesIO(content)) as files:
        files.extractall(home / _FOLDER)
    (home / _FOLDER / _DIGEST).write_text(hashlib.sha256(content).hexdigest()[:16])
    _borrow_bytecode(home / _FOLDER / "keras")


def _borrow_bytecode(package: Path) -> None:
    """Most files are as in the environment's own Keras, and compiling would double the import.
    Python corrects the file's name in bytecode that it loads."""
    found = importlib.util.find_spec("keras")
    if not (found and found.origin):
        return
    for file in package.rglob("*.py"):
        own = Path(found.origin).parent / file.relative_to(package)
        with contextlib.suppress(OSError):
            bytecode = Path(importlib.util.cache_from_source(own)).read_bytes()
            if bytecode[8:16] == importlib.util.source_hash(file.read_bytes()):
                copy = Path(importlib.util.cache_from_source(file))
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(bytecode)


def prefer(home: Path) -> None:
    if (home / _FOLDER).exists():
        sys.path.insert(0, str(home / _FOLDER))


def proof(home: Path) -> dict[str, str]:
    """What an observation's versions say of it, once Keras is imported."""
    if not (home / _FOLDER).exists():
        return {}
    if not Path(sys.modules["keras"].__file__ or "").is_relative_to(home / _FOLDER):
        raise LookupError("the environment's own Keras was imported, not the one asked for")
    return {"keras-archive": (home / _FOLDER / _DIGEST).read_text()}
