"""Keeps what XLA compiles for JAX on disk, for later specs and later runs.

Each eager op is compiled too, and most recur. JAX's key is the whole computation, so no edit to
Keras or to a spec can make an entry stale.
"""

from __future__ import annotations

import contextlib
import hashlib
import importlib
import os
import platform
import re
import sys
from pathlib import Path

from backspec._records import store

MOST_BYTES = 1_000_000_000
_CHECKSUM = hashlib.sha256().digest_size

_kept: Path | None = None


class Entries:
    """JAX's own file cache writes in place and has no checksum, so one damaged or half-written
    entry would be run, or would stay a miss for ever."""

    def __init__(self, folder: Path) -> None:
        self._path = folder  # JAX reads this name.

    def get(self, key: str) -> bytes | None:
        with contextlib.suppress(OSError):
            content = (self._path / key).read_bytes()
            if content[:_CHECKSUM] == _checksum(key, content[_CHECKSUM:]):
                os.utime(self._path / key)
                return content[_CHECKSUM:]
        return None

    def put(self, key: str, value: bytes) -> None:
        with contextlib.suppress(OSError):  # A full disk costs time, not the result.
            self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
            store.write_atomically(self._path / key, _checksum(key, value) + value)


def keep_in(root: Path) -> None:
    global _kept
    _kept = root


def folders() -> list[Path]:
    return [_kept] if _kept else []


def use() -> None:
    """Unless `keep_in` has named a place, only this observer's forks share the entries."""
    jax = importlib.import_module("jax")
    jax.config.update("jax_compilation_cache_dir", os.path.expanduser("~/xla"))
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
    if _kept:
        # With these on, some releases of JAX put the path above, new in each run, in every key.
        if hasattr(jax.config, "jax_persistent_cache_enable_xla_caches"):  # Since JAX 0.4.36.
            jax.config.update("jax_persistent_cache_enable_xla_caches", "none")
        trim(_kept)
        entries = Entries(_kept / f"xla-{_machine()}")
        with contextlib.suppress(OSError):
            os.utime(entries._path)  # `backspec cache` goes by its last use.
        cache = importlib.import_module("jax._src.compilation_cache")
        vars(cache)["get_file_cache"] = lambda path: (entries, path)


def trim(root: Path, most_bytes: int = MOST_BYTES) -> None:
    """Removes the entries that have gone unused for longest."""
    found = []
    for folder in root.glob("xla-*"):
        with contextlib.suppress(OSError), os.scandir(folder) as files:
            for file in files:
                with contextlib.suppress(OSError):
                    found.append((file.stat().st_mtime, file.stat().st_size, file.path))
    for _, size, path in sorted(found, reverse=True):
        if (most_bytes := most_bytes - size) < 0:
            with contextlib.suppress(OSError):
                os.unlink(path)


def _checksum(key: str, value: bytes) -> bytes:
    return hashlib.sha256(key.encode() + value).digest()


def _machine() -> str:
    """Compiled code suits one kind of processor, and machines may share a home."""
    info = Path("/proc/cpuinfo")
    text = info.read_text(errors="replace") if info.exists() else platform.node()
    kind = re.findall(r"^(?:model name|flags|Features).*", text, re.MULTILINE)[:2] or text
    return hashlib.sha256(ascii((kind, sys.modules["jax"].__version__)).encode()).hexdigest()[:16]
