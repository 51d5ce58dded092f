"""Tells a machine that has run out of something from a backend that is wrong."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
from pathlib import Path

_SHORTAGE = re.compile(
    r"MemoryError|ResourceExhaustedError|RESOURCE_EXHAUSTED|bad_alloc|[Oo]ut of memory"
    r"|[Cc]an(no|')t allocate memory|No space left on device|Disk quota exceeded"
    r"|Too many open files|can't start new thread|Resource temporarily unavailable"
)
_FULL_DISK = 1 << 16  # Bytes.


def is_shortage(said: str) -> bool:
    return bool(_SHORTAGE.search(said))


def disk_is_full(folder: str) -> bool:
    with contextlib.suppress(OSError):
        usage = shutil.disk_usage(folder)
        return usage.total > 0 and usage.free < _FULL_DISK
    return False


def memory_limit() -> int:
    """The bytes that one spec may hold: half of the machine's."""
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2


def memory_of(pid: int) -> int:
    """In bytes, or 0 off Linux. A limit on addresses would not do, as compilers reserve many."""
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except (OSError, IndexError):
        return 0


def volunteer() -> None:
    """If the system runs out of memory all the same, it ends this process before any other."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
