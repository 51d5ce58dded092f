"""Bounds the number of specs on each GPU, across all of one user's observers on a machine."""

from __future__ import annotations

import contextlib
import fcntl
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from backspec._observe.process.hardware import Gpu

# Each process holds a context of some hundred megabytes, and specs add little to that.
_BYTES_PER_PROCESS = 2 << 30
_FEWEST = 4


def capacity(gpu: Gpu) -> int:
    return max(_FEWEST, gpu.memory // _BYTES_PER_PROCESS)


def shared_folder() -> Path:
    """Remote actions have a /tmp of their own, and Bazel's sandbox cannot write to /var/tmp."""
    parent = "/var/tmp" if os.access("/var/tmp", os.W_OK) else "/tmp"
    return Path(parent, f"backspec-slots-{os.getuid()}")


@contextlib.contextmanager
def take(gpus: Sequence[Gpu], folder: Path) -> Iterator[Gpu | None]:
    """Waits for a GPU that has room. The system frees a slot when its holder dies."""
    if not gpus:
        yield None
        return
    folder.mkdir(mode=0o700, exist_ok=True)
    while True:
        # Every GPU gets one process before any gets two.
        for slot in range(max(map(capacity, gpus))):
            for gpu in (one for one in gpus if slot < capacity(one)):
                with open(folder / f"{quote(gpu.id, safe='')}-{slot}", "a") as file:
                    try:
                        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    except BlockingIOError:
                        continue
                    yield gpu
                    return
        time.sleep(0.1)
