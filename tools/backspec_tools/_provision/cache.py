"""The cache directory, and how an entry in it comes to be complete."""

from __future__ import annotations

import fcntl
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from backspec_tools._provision import integrity

READY = ".backspec-ready"
# How far an entry that is complete is checked before it is used again.
Check = Literal["none", "changed files", "all files"]


class ProvisionError(Exception):
    """A program or an environment cannot be had on this machine."""


def cache_root() -> Path:
    if chosen := os.environ.get("BACKSPEC_CACHE"):
        return Path(chosen).resolve()
    return (Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "backspec").resolve()


def is_complete(name: str, digest: str) -> bool:
    return (entry_folder(name, digest) / READY).exists()


def install_once(
    name: str, digest: str, install: Callable[[Path, int], None], check: Check = "none"
) -> Path:
    """Returns the entry's folder, after calling `install(folder, lock)` if it is not complete.

    conda packages and virtual environments hold their own path, so they cannot be built elsewhere
    and renamed. A marker, written last, tells a complete entry from an interrupted one. Installer
    processes must inherit the descriptor `lock`: one that outlives us then keeps others out.
    """
    folder = entry_folder(name, digest)
    if not _need(folder, check):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(f"{folder}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if need := _need(folder, check):
                print(f"backspec: installing {name} ({need})", file=sys.stderr, flush=True)
                (folder / READY).unlink(missing_ok=True)
                if folder.exists():
                    shutil.rmtree(folder)
                install(folder, lock.fileno())
                integrity.record(folder)
                (folder / READY).touch()
    except OSError as error:
        raise ProvisionError(f"cannot install {name} in {folder}: {error}") from error
    return folder


def _need(folder: Path, check: Check) -> str:
    """Why it must be installed, if it must."""
    if not (folder / READY).exists():
        return "first use only"
    damaged = check != "none" and integrity.first_damaged(folder, check == "all files")
    return f"again, as {damaged} is damaged" if damaged else ""


def entry_folder(name: str, digest: str) -> Path:
    return cache_root() / "environments" / f"{name}-{digest[:16]}"
