"""Lists what the cache holds, and removes from it."""

from __future__ import annotations

import contextlib
import dataclasses
import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from backspec_tools._provision import environments, integrity, platforms
from backspec_tools._provision.cache import READY, cache_root, entry_folder

_DAYS_KEPT = 30
_UNLOCKED = re.compile(r"pip|keras-[^-]+")  # No lock file names these, so none outdates them.


@dataclasses.dataclass(frozen=True)
class Entry:
    kind: str  # `environments`, `observations`, `specs` or `compiled`.
    folder: Path
    state: str  # `current`, `old`, `incomplete`, `damaged` or `unverified`.

    @property
    def name(self) -> str:
        return self.folder.name.rpartition("-")[0]

    def size(self) -> int:
        total = 0
        for top, _, names in os.walk(self.folder):
            for name in names:
                with contextlib.suppress(OSError):
                    total += os.lstat(f"{top}/{name}").st_size
        return total

    def verified(self) -> Entry:
        if (self.kind, self.state) != ("environments", "current"):
            return self
        if integrity.first_damaged(self.folder, thorough=True):
            return dataclasses.replace(self, state="damaged")
        has_hashes = (self.folder / integrity.MANIFEST).exists()
        return self if has_hashes else dataclasses.replace(self, state="unverified")


def entries() -> list[Entry]:
    current, found = set(_locked_folders()), []
    for folder in _folders("environments"):
        entry = Entry("environments", folder, "current")
        if not (folder / READY).exists():
            entry = dataclasses.replace(entry, state="incomplete")
        elif folder not in current and not _UNLOCKED.fullmatch(entry.name):
            entry = dataclasses.replace(entry, state="old")
        found.append(entry)
    for folder in _folders("observations") + _folders("specs") + _folders("compiled"):
        is_old = folder.stat().st_mtime < time.time() - _DAYS_KEPT * 86_400
        found.append(Entry(folder.parent.name, folder, "old" if is_old else "current"))
    return found


def remove(entry: Entry) -> bool:
    """False if it is in use, or being installed. An interrupted removal leaves it incomplete."""
    if entry.kind != "environments":
        shutil.rmtree(entry.folder, ignore_errors=True)
        return True
    with _locked(Path(f"{entry.folder}.lock")) as is_ours:
        if is_ours and entry.state == "damaged":
            (entry.folder / READY).unlink(missing_ok=True)  # In use or not, it is installed again.
            for folder in _folders("observations"):  # What it observed cannot be trusted.
                if folder.name.rpartition("-")[0] == entry.name:
                    shutil.rmtree(folder, ignore_errors=True)
        if not is_ours or _is_loaded(entry.folder):
            return False
        for user in _folders("environments"):  # An environment is nothing without its Python.
            if (user / "bin/python").resolve().is_relative_to(entry.folder):
                (user / READY).unlink(missing_ok=True)
        (entry.folder / READY).unlink(missing_ok=True)
        shutil.rmtree(entry.folder)
    return True


def remove_downloads() -> None:
    """They share their files with the environments, so until they go no space is freed."""
    with contextlib.ExitStack() as held:
        locks = cache_root().glob("environments/*.lock")
        if all(held.enter_context(_locked(lock)) for lock in locks):
            # Only what bears its installer's mark: a folder named `conda` may be someone's own.
            packages = [lock.with_suffix("") for lock in cache_root().glob("conda/*-*-*.lock")]
            for folder in [
                *packages,
                *(tag.parent for tag in cache_root().glob("uv/CACHEDIR.TAG")),
            ]:
                shutil.rmtree(folder, ignore_errors=True)


def _folders(kind: str) -> list[Path]:
    # The cache may have been pointed at a folder that holds other things too.
    found = sorted(cache_root().glob(f"{kind}/*-{'[0-9a-f]' * 16}"))
    return [path for path in found if path.is_dir() and not path.is_symlink()]


def _locked_folders() -> Iterator[Path]:
    yield entry_folder("bootstrap", environments.digest(environments.LOCKS / "bootstrap.txt"))
    for platform in platforms.PLATFORMS:
        for lock in (environments.LOCKS / platform).iterdir():
            name, digest = lock.stem, environments.digest(lock)
            if lock.suffix == ".txt":
                if environments.locked(environments.interpreter_of(name, platform)):
                    yield entry_folder(name, environments.environment_digest(name, platform))
                yield entry_folder(f"{name}-wheels-{platform}", digest)
            else:
                yield entry_folder(name, digest)
                yield entry_folder(f"{name}-archive-{platform}", digest)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[bool]:
    with path.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            yield False
        else:
            yield True


def _is_loaded(folder: Path) -> bool:
    """Whether a process runs code from it. Only Linux tells."""
    for maps in Path("/proc").glob("[0-9]*/maps"):
        with contextlib.suppress(OSError):
            if os.fsencode(f"{folder}/") in maps.read_bytes():
                return True
    return False
