"""The cache directory, and how an entry in it comes to be complete."""

from __future__ import annotations

import fcntl
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

READY = ".backspec-ready"


class ProvisionError(Exception):
    """A program or an environment cannot be had on this machine."""


def cache_root() -> Path:
    if chosen := os.environ.get("BACKSPEC_CACHE"):
        return Path(chosen).resolve()
    return (Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "backspec").resolve()


def is_complete(name: str, digest: str) -> bool:
    return (_folder(name, digest) / READY).exists()


def install_once(name: str, digest: str, install: Callable[[Path, int], None]) -> Path:
    """Returns the entry's folder, after calling `install(folder, lock)` if it is not complete.

    conda packages and virtual environments hold their own path, so they cannot be built elsewhere
    and renamed. A marker, written last, tells a complete entry from an interrupted one. Installer
    processes must inherit the descriptor `lock`: one that outlives us then keeps others out.
    """
    folder = _folder(name, digest)
    if (folder / READY).exists():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(f"{folder}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / READY).exists():
                print(f"backspec: installing {name} (first use only)", file=sys.stderr, flush=True)
                if folder.exists():
                    shutil.rmtree(folder)
                install(folder, lock.fileno())
                (folder / READY).touch()
    except OSError as error:
        raise ProvisionError(f"cannot install {name} in {folder}: {error}") from error
    return folder


def _folder(name: str, digest: str) -> Path:
    return cache_root() / "environments" / f"{name}-{digest[:16]}"
