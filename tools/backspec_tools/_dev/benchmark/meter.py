"""Measures a command together with everything that works for it, Bazel's server included."""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from backspec_tools._provision.cache import cache_root

_INSTALLED = ("conda", "environments", "uv")
_PR_SET_CHILD_SUBREAPER = 36
_SECONDS_BETWEEN_SAMPLES = 2


class Failed(Exception):
    """A command did not do its work, so its time means nothing."""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak: int  # Of memory, in bytes. A shared page counts once.
    output: str


def adopt_daemons() -> None:
    """A server that detaches itself stays among our descendants."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)


@contextlib.contextmanager
def empty_cache() -> Iterator[dict[str, str]]:
    """The settings for a cache that has what is installed, and nothing else."""
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        for name in _INSTALLED:
            (cache_root() / name).mkdir(parents=True, exist_ok=True)
            Path(scratch, name).symlink_to(cache_root() / name)
        yield {"BACKSPEC_CACHE": scratch}


def measure(
    command: Sequence[object],
    folder: Path,
    settings: Mapping[str, str] | None = None,
    statuses: Collection[int] = (0,),
) -> Cost:
    peak, cpu, start = 0, _cpu(), time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env={**os.environ, **(settings or {})},
            stdout=log,
            stderr=log,
        )
        while process.returncode is None:
            try:
                process.wait(_SECONDS_BETWEEN_SAMPLES)
            except subprocess.TimeoutExpired:
                peak = max(peak, _memory())
                _bury_daemons(process.pid)
        wall = time.monotonic() - start
        log.seek(0)
        output = log.read()
    if process.returncode not in statuses:
        raise Failed(f"{command[0]} exited with {process.returncode}:\n{output[-4000:]}")
    return Cost(wall, _cpu() - cpu, peak, output)


def _bury_daemons(spared: int) -> None:
    """Bazel waits until a server that it has stopped is gone."""
    for process in psutil.Process().children():
        if process.pid != spared:
            os.waitpid(process.pid, os.WNOHANG)


def _cpu() -> float:
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    total = ended.ru_utime + ended.ru_stime
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return float(total)


def _memory() -> int:
    total = 0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total
