"""Maps a function over forks of this process.

`concurrent.futures` would hang if a worker died in mid-answer, as all of them share one pipe.
"""

from __future__ import annotations

import contextlib
import os
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any, NoReturn, TypeVar

from backspec._observe.process import isolation

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Died(Exception):
    """A fork ended before it had answered."""


@contextlib.contextmanager
def mapped(
    function: Callable[[Item], Answer], items: Sequence[Item], jobs: int
) -> Iterator[Iterator[Answer]]:
    """The answers come in order. Enter it before any thread starts."""
    owed: dict[Connection, list[int]] = {}
    pids = []
    try:
        for first in range(min(jobs, len(items))):
            receiver, sender = Pipe(duplex=False)
            if not (pid := os.fork()):
                _answer(function, items[first::jobs], sender)
            pids.append(pid)
            sender.close()
            owed[receiver] = list(range(first, len(items), jobs))
        yield _collect(owed, len(items))
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _answer(function: Callable[[Any], Any], items: Sequence[Any], sender: Connection) -> NoReturn:
    try:
        isolation.die_with_parent()
        for item in items:
            sender.send(function(item))
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _collect(owed: dict[Connection, list[int]], count: int) -> Iterator[Any]:
    arrived: dict[int, Any] = {}
    for position in range(count):
        while position not in arrived:
            ready = wait([receiver for receiver in owed if owed[receiver]])
            for receiver in (one for one in owed if one in ready):
                try:
                    arrived[owed[receiver].pop(0)] = receiver.recv()
                except (EOFError, OSError):
                    raise Died from None
        yield arrived.pop(position)
