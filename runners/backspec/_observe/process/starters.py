"""The two ways to get a fresh process for a spec, with the backend already imported."""

from __future__ import annotations

import collections
import contextlib
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from backspec._observe.process import child, isolation
from backspec._records import store
from backspec.adapter import Adapter

_LAUNCH = Path(os.path.abspath(__file__)).parents[2] / "_launch.py"
_SPARES = 2


@dataclass(frozen=True)
class Started:
    pid: int  # It leads a process group of its own.
    connection: Connection
    wait: Callable[[], int]


class Forks:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter

    def start(self, job: child.Job) -> Started:
        receiver, sender = Pipe(duplex=False)
        pid = os.fork()
        if pid == 0:
            os.setsid()
            isolation.die_with_parent()
            child.work(job, self._adapter, sender)
        sender.close()
        return Started(pid, receiver, lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


class Spares:
    """Each imports the backend while the spec before it runs, and ends if the observer does."""

    def __init__(self, adapter: Adapter, compiler: str) -> None:
        self._arguments = ["_observe.process.spare", adapter.name, adapter.device, compiler]
        self._waiting: collections.deque[Started] = collections.deque()

    def start(self, job: child.Job) -> Started:
        while len(self._waiting) < _SPARES:
            self._waiting.append(self._spawn())
        spare = self._waiting.popleft()
        with contextlib.suppress(OSError):  # If it has died, the supervisor will find out.
            spare.connection.send_bytes(store.dumps(job))
        return spare

    def _spawn(self) -> Started:
        ours, theirs = Pipe()
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-s", _LAUNCH, *self._arguments, str(theirs.fileno())],
                env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        return Started(process.pid, ours, process.wait)
