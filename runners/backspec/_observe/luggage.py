"""Carries the files of a moving mode between a folder and a record."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

_MOST_BYTES = 200_000_000


@contextlib.contextmanager
def unpacked(files: dict[str, np.ndarray]) -> Iterator[None]:
    """Works in a new folder that holds these files alone."""
    with contextlib.chdir(tempfile.mkdtemp(dir=".")):
        for name, content in files.items():
            path = Path(name).resolve()
            if not path.is_relative_to(Path.cwd()):  # A record may come from another machine.
                raise ValueError(f"the file {name} lies outside the folder")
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
