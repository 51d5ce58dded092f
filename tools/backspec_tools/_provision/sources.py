"""Names a stage's folder in the cache after all that its results depend on."""

from __future__ import annotations

import contextlib
import hashlib
import os
from pathlib import Path

import backspec
from backspec_tools._provision.cache import cache_root

PACKAGE = Path(backspec.__file__).parent
# The same files are each stage's inputs in runners/BUILD.
_SHARED = ("__init__.py", "_launch.py", "_worker.py", "_records/*.py")
_PATTERNS = {
    "compile": (*_SHARED, "_reference/*.py", "_spec/*.json", "_spec/**/*.py"),
    "observe": (*_SHARED, "adapter.py", "_observe/**/*.py"),
}


def of(stage: str) -> list[Path]:
    found = {file for pattern in _PATTERNS[stage] for file in PACKAGE.glob(pattern)}
    return sorted(found - {PACKAGE / "_records/contract.py"} if stage == "observe" else found)


def cache_folder(name: str, stage: str, *facts: object) -> Path:
    folder = cache_root() / f"{name}-{digest(of(stage), *facts)[:16]}"
    with contextlib.suppress(OSError):
        os.utime(folder)  # `backspec cache` goes by its last use.
    return folder


def digest(files: list[Path], *facts: object) -> str:
    contents = [(file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files]
    return hashlib.sha256(ascii((contents, facts)).encode()).hexdigest()
