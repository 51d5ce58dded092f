"""Bounds what compiling one spec may cost, since a reference can ask for anything."""

from __future__ import annotations

import contextlib
import resource
import signal
from collections.abc import Iterator
from pathlib import Path

from backspec._spec.errors import Shortage

CPU_SECONDS = 120
MEMORY = 4_000_000_000


@contextlib.contextmanager
def limited(file: str) -> Iterator[None]:
    """For the main thread of a process of our own, as the limits hold for all of it."""

    def stop(*_: object) -> None:
        raise TimeoutError(f"the spec takes more than the limit of {CPU_SECONDS} s to compile")

    before = resource.getrlimit(resource.RLIMIT_DATA)
    with contextlib.suppress(OSError, ValueError):  # Off Linux, or under a stricter limit.
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (in_use + MEMORY, before[1]))
    handler = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS, 1)  # Processor time, so load does not count.
    try:
        yield
    except TimeoutError as error:
        raise Shortage(f"{file}:1: {error}") from None
    except MemoryError:
        raise Shortage(f"{file}:1: there is not enough memory to compile the spec") from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_DATA, before)
