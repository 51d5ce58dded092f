"""Lets one command at a time read a user's file, change it and write it back."""

from __future__ import annotations

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

_HELD: set[Path] = set()  # A second lock on one of these would wait for ever.


@contextlib.contextmanager
def editing(path: Path) -> Iterator[None]:
    """Read the file only inside this. It gets replaced, so the lock is on its folder."""
    folder = path.resolve().parent
    with contextlib.ExitStack() as undo:
        if folder not in _HELD:
            undo.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            with contextlib.suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            _HELD.add(folder)
            undo.callback(_HELD.remove, folder)
        yield
