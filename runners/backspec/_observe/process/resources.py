"""A process's memory, and whether an error means that the machine has run out of something."""

from __future__ import annotations

import contextlib
import ctypes
import math
import os
import re
import shutil
import sys
from pathlib import Path

_SHORTAGE = re.compile(
    r"MemoryError|ResourceExhaustedError|RESOURCE_EXHAUSTED|bad_alloc|[Oo]ut of memory"
    r"|[Cc]an(no|')t allocate memory|No space left on device|Disk quota exceeded"
    r"|Too many open files|can't start new thread|Resource temporarily unavailable"
    # CUDA's driver and libraries.
    r"|CUDA_ERROR_OUT_OF_MEMORY|\bCU[A-Z_]+_ALLOC(ATION)?_FAILED"
    # mlx, which jax-mps runs on too.
    r"|malloc\] (Unable to allocate|Attempting to allocate|Resource limit)"
)
_MOST_CAUSES = 20
_FULL_DISK = 1 << 16  # Bytes.
_OWN_MEMORY = rb"^(\w+)-(\w+) rw-p \w+ \S+ 0 +(?:\[heap\])?$"
_MADV_COLLAPSE = 25


def shortage(error: BaseException) -> str:
    """What ran short, if that caused the error. Keras wraps many errors in its own."""
    cause: BaseException | None = error
    for _ in range(_MOST_CAUSES):
        if cause is None:
            break
        if _SHORTAGE.search(said := f"{type(cause).__name__}: {cause}"):
            return "" if _asks_too_much(said) else said[:300]
        cause = cause.__cause__ or cause.__context__
    return "the disk is full" if _disk_is_full() else ""


def _asks_too_much(said: str) -> bool:
    """No machine grants a terabyte at once, so a spec may count on that being refused."""
    shape = re.search(r"with shape ?\[([\d, ]+)\]", said)
    elements = math.prod(map(int, re.findall(r"\d+", shape[1]))) if shape else 0
    asked = re.search(r"Tried to allocate (\d+\.\d+) GiB", said)  # torch has no larger unit.
    size = max(elements, float(asked[1]) * 2**30 if asked else 0)
    return size >= 10**12 or bool(re.search(r"\d ?\.? ?[TPE]iB|\d{13} bytes|than 1EB", said))


def _disk_is_full() -> bool:
    with contextlib.suppress(OSError):
        usage = shutil.disk_usage(os.environ.get("TMPDIR", "."))
        return usage.total > 0 and usage.free < _FULL_DISK
    return False


def memory_limit() -> int:
    """The bytes that one spec may hold: half of the machine's, or of its container's."""
    total = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with contextlib.suppress(OSError, ValueError):
        total = min(total, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return total // 2


def memory_of(pid: int) -> int:
    """In bytes, or 0 if unknown. A limit on addresses would not do, as compilers reserve many."""
    if sys.platform == "darwin":
        return _footprint(pid)
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except (OSError, IndexError):
        return 0


def _footprint(pid: int) -> int:
    usage = (ctypes.c_uint64 * 12)()  # macOS's rusage_info_v0, whose UUID takes the first two.
    phys_footprint = 9
    return 0 if ctypes.CDLL(None).proc_pid_rusage(pid, 0, usage) else int(usage[phys_footprint])


def prefer_for_oom_kill() -> None:
    """If the system runs out of memory all the same, it ends this process before any other."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def merge_pages() -> None:
    """Asks Linux for huge pages, as a fork copies an entry for each page and its exit frees it."""
    for area in re.finditer(_OWN_MEMORY, Path("/proc/self/maps").read_bytes(), re.MULTILINE):
        start, end = (int(address, 16) for address in area.groups())
        ctypes.CDLL(None).madvise(*map(ctypes.c_size_t, (start, end - start)), _MADV_COLLAPSE)
