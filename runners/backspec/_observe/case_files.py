"""Carries the files of a moving mode between a folder and a record.

A record may come from a stranger. Its files stay inside one new folder, as plain files that are not
executable. That folder is not on Python's path, and no file may have the name of a module or a
library, as a child process or the system's linker may look in the working folder.
"""

from __future__ import annotations

import contextlib
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import numpy as np

_MOST_BYTES = 200_000_000
_CODE = re.compile(r"\.(py|pyc|so|dylib)(\.\d+)*$", re.IGNORECASE)


def refusal(files: dict[str, np.ndarray]) -> str:
    """Why these cannot be unpacked, if they cannot."""
    for name in files:
        path = PurePosixPath(name)
        if path.is_absolute() or not path.parts or ".." in path.parts:
            return f"the file {name} lies outside the folder"
        if _CODE.search(path.name):
            return f"the file {name} could be imported as code, and so is not unpacked"
    return ""


@contextlib.contextmanager
def unpacked(files: dict[str, np.ndarray]) -> Iterator[None]:
    """Works in a new folder that holds these files alone."""
    if reason := refusal(files):
        raise ValueError(reason)
    with contextlib.chdir(tempfile.mkdtemp(dir=".")):
        for name, content in files.items():
            path = Path(name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.tobytes())
        yield


def packed() -> dict[str, np.ndarray]:
    """Every file below the working folder."""
    paths = sorted(path for path in Path().rglob("*") if path.is_file())
    if not paths:
        raise ValueError("the writer left no file in its folder")
    if sum(path.stat().st_size for path in paths) > _MOST_BYTES:
        raise ValueError(f"they are larger than the limit of {_MOST_BYTES:,} bytes")
    return {path.as_posix(): np.fromfile(path, np.uint8) for path in paths}
