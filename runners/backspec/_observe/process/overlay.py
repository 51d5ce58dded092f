"""Puts another Keras ahead of the one that the environment has."""

from __future__ import annotations

import hashlib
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
