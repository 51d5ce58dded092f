"""Notices the files that a spec reads from outside its plan and its environment. No cache's key
has them, so each outcome lists them with a fingerprint."""

from __future__ import annotations

import contextlib
import glob
import hashlib
import itertools
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from backspec._records.plan import CasePlan

ABSENT = "absent"
CHANGING = "changing"  # It was written while the spec ran, so the spec may have made it.
_MOST_ENTRIES = 2_000  # In a folder that can still be told from its earlier state.
_MACHINE = (
    *("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/run", "/sbin", "/sys", "/var/lib"),
    *("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/sbin", "/usr/share"),
    *("/usr/local/cuda", "/opt/rocm", "/nix/store", "/Library", "/System"),
)


class Files:
    def __init__(self, ours: Iterable[Path]) -> None:
        """Make it in the spec's new folder, before the spec runs."""
        self._seen = set[str]()
        _modules_since_last_call()
        self._start = os.stat(".").st_ctime_ns  # By the clock of the files.
        libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
        package = Path(os.path.abspath(__file__)).parents[2]
        folders = [*sys.path, sys.prefix, sys.base_prefix, *libraries, *_MACHINE, package, *ours]
        self._inside = tuple(
            os.path.join(resolve(one), "")
            for one in filter(None, map(str, folders))
            for resolve in (os.path.abspath, os.path.realpath)
        )

    def new(self, case: CasePlan, opened: Iterable[str]) -> dict[str, str]:
        """The fingerprint of each that is new since the last call."""
        paths = {*map(os.path.abspath, (*opened, *_imported(), *_named(case)))} - self._seen
        self._seen |= paths
        return {x: fingerprint(x, self._start) for x in sorted(paths) if not self._is_inside(x)}

    def _is_inside(self, path: str) -> bool:
        forms = (resolve(path) for resolve in (os.path.abspath, os.path.realpath))
        return any(os.path.join(form, "").startswith(self._inside) for form in forms)


def _imported() -> Iterator[str]:
    """Python opens only the bytecode of a module that has some."""
    for name in _modules_since_last_call():
        with contextlib.suppress(AttributeError, KeyError, TypeError):
            yield os.fspath(vars(sys.modules[name])["__file__"])


def _modules_since_last_call() -> list[str]:
    """This module marks the place. To touch every name, a fork would copy thousands of pages."""
    new = list(itertools.takewhile(__name__.__ne__, reversed(sys.modules)))
    sys.modules[__name__] = sys.modules.pop(__name__)
    return new


def fingerprint(path: str, unchanged_since: float = float("inf")) -> str:
    """Of a file, or of a folder with all that is in it."""
    try:
        states = [os.stat(path)]
    except (OSError, ValueError):
        return ABSENT
    if states[0].st_mode & stat.S_ISVTX:  # As /tmp is, where everyone writes.
        return CHANGING
    # Listing a file would count as reading it, for whoever watches what a spec reads.
    is_folder = stat.S_ISDIR(states[0].st_mode)
    inside = glob.iglob(f"{glob.escape(path)}/**/*", recursive=True) if is_folder else ()
    for entry in itertools.islice(inside, _MOST_ENTRIES):
        with contextlib.suppress(OSError):
            states.append(os.stat(entry))
    if any(one.st_ctime_ns >= unchanged_since for one in states):
        return CHANGING
    if len(states) > _MOST_ENTRIES:
        return os.urandom(8).hex()
    facts = sorted((one.st_ino, one.st_size, one.st_mtime_ns, one.st_ctime_ns) for one in states)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def is_unchanged(path: str, then: str) -> bool:
    return then != CHANGING and fingerprint(path) == then


def _named(case: CasePlan) -> Iterator[str]:
    """No audit event tells what h5py or a program opens, or what is only tested for existence."""
    for text in case.strings:
        first = os.path.normpath(text).split("/")[1] if text.startswith("/") else ""
        if first and os.path.isdir(f"/{first}"):
            # It may be the start of a name that the spec completes.
            yield from (
                [text] if os.path.exists(text) else [text, *glob.glob(f"{glob.escape(text)}*")]
            )
