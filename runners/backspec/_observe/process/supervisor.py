"""Gives each plan its own process, so that a crash, a hang or leaked state reaches no other."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from backspec._observe.process import interpreter, isolation, recorder, resources
from backspec._observe.process.child import Job
from backspec._observe.process.hardware import Gpu, NoDevice
from backspec._observe.process.janitor import Janitor
from backspec._observe.process.starters import Started
from backspec._records import store
from backspec._records.observation import Ending, Outcome
from backspec._records.plan import Plan

_LOG_LINES = 6
_SECONDS_TO_START = 600  # For the import and the device, which are not a case's own time.
_TICK = 0.1  # Seconds between looks at a process that has not answered.
_LOG_BYTES = 10_000_000


class _Stopped(Exception):
    def __init__(self, ending: Ending, cause: str) -> None:
        self.ending, self.cause = ending, cause


class Supervisor:
    def __init__(self, start: Callable[[Job], Started], janitor: Janitor, memory: int) -> None:
        self._start, self._janitor, self._memory = start, janitor, memory
        self._python = interpreter.make(janitor.folder / "python")

    def observe(
        self, plan: Plan, gpu: Gpu | None, timeout: float
    ) -> tuple[tuple[Outcome, ...], frozenset[str]]:
        """Also gives the functions that ran. `timeout` is in seconds, for one case in one mode."""
        outcomes: list[Outcome] = []
        ran: set[str] = set()
        while len(outcomes) < sum(len(case.modes) for case in plan.cases):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                job = Job(plan, len(outcomes), folder, gpu.id if gpu else None, self._python)
                outcomes += self._until_process_ends(job, self._start(job), timeout)
                ran |= recorder.read(folder)
        return tuple(outcomes), frozenset(ran)

    def _until_process_ends(self, job: Job, process: Started, timeout: float) -> list[Outcome]:
        runs = job.runs()
        outcomes: list[Outcome] = []
        trouble, cause = None, ""
        ending: Ending = "crash"
        try:
            self._janitor.kill_on_exit(process.pid)
            trouble = self._receive(job, process, _SECONDS_TO_START).decode()
            while trouble == "" and len(outcomes) < len(runs):
                if not (message := self._receive(job, process, timeout)):
                    return outcomes
                outcomes.append(store.loads(Outcome, message))
        except _Stopped as stop:
            ending, cause = stop.ending, stop.cause
        except (EOFError, OSError, store.StoreError):
            # The pipe closes just before the process ends. Killing it now would hide its status.
            time.sleep(0.1)
        finally:
            process.connection.close()
            for kill in (os.killpg, os.kill):  # The group, for whatever the spec started.
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(process.pid, signal.SIGKILL)
            self._janitor.kill_on_exit(None)
            status = process.wait()
        if trouble:
            raise NoDevice(trouble)
        if len(outcomes) < len(runs):
            cause = cause or _death(status, Path(job.folder))
            if trouble is None:
                raise NoDevice(f"while the device was being opened, {cause}")
            case, mode = runs[len(outcomes)]
            outcomes.append(Outcome(case.name, mode, ending, cause))
        return outcomes

    def _receive(self, job: Job, process: Started, timeout: float) -> bytes:
        deadline, log = time.monotonic() + timeout, Path(job.folder, "log")
        while True:
            if isolation.is_orphan():  # Nobody waits for the answer any more.
                sys.exit(1)
            if resources.memory_of(process.pid) > self._memory:
                raise _Stopped("crash", f"it took more than {self._memory / 1e9:.1f} GB of memory")
            if process.connection.poll(min(_TICK, timeout)):
                return process.connection.recv_bytes()
            if time.monotonic() > deadline:
                raise _Stopped("timeout", f"no result after {timeout:g} s")
            with contextlib.suppress(OSError):
                if log.stat().st_size > _LOG_BYTES:
                    os.truncate(log, 0)


def _death(status: int, folder: Path) -> str:
    cause = f"the process exited with status {status}"
    if status < 0:
        cause = f"the process died of signal {-status} ({signal.strsignal(-status)})"
    with contextlib.suppress(OSError), open(folder / "log", "rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - 20_000))
        lines = log.read().decode(errors="replace").splitlines()
        # Native stack frames would push the message that matters out of view.
        said = [line for line in lines if line.strip() and not line.lstrip().startswith("@")]
        cause += "".join(f"\n  | {line[:200]}" for line in said[-_LOG_LINES:])
    return cause
