"""Gives each plan its own process, so that a crash, a hang or leaked state reaches no other."""

from __future__ import annotations

import contextlib
import os
import signal
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from backspec._observe.child import Job
from backspec._observe.hardware import Gpu, NoDevice
from backspec._observe.starters import Started
from backspec._records import store
from backspec._records.observation import Ending, Outcome
from backspec._records.plan import Plan

_LOG_LINES = 6
_SECONDS_TO_START = 600  # For the import and the device, which are not a case's own time.


def observe(
    plan: Plan, start: Callable[[Job], Started], gpu: Gpu | None, timeout: float
) -> tuple[Outcome, ...]:
    """`timeout` is in seconds, for one case in one mode."""
    outcomes: list[Outcome] = []
    while len(outcomes) < sum(len(case.modes) for case in plan.cases):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            job = Job(plan, len(outcomes), folder, gpu.id if gpu else None)
            outcomes += _until_mishap(job, start(job), timeout)
    return tuple(outcomes)


def _until_mishap(job: Job, process: Started, timeout: float) -> list[Outcome]:
    runs, connection = job.runs(), process.connection
    outcomes: list[Outcome] = []
    trouble = None
    ending: Ending = "timeout"
    try:
        if connection.poll(_SECONDS_TO_START):
            trouble = connection.recv_bytes().decode()
        while trouble == "" and len(outcomes) < len(runs) and connection.poll(timeout):
            if not (message := connection.recv_bytes()):
                return outcomes
            outcomes.append(store.loads(Outcome, message))
    except (EOFError, OSError):
        ending = "crash"
        # The pipe closes just before the process ends. Killing it now would hide its own status.
        time.sleep(0.1)
    finally:
        connection.close()
        for kill in (os.killpg, os.kill):  # The group, for whatever the spec started.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(process.pid, signal.SIGKILL)
        status = process.wait()
    if trouble is None:
        cause = "it hung" if ending == "timeout" else _death(status, Path(job.folder))
        raise NoDevice(f"while the device was being opened, {cause}")
    if trouble:
        raise NoDevice(trouble)
    if len(outcomes) < len(runs):
        case, mode = runs[len(outcomes)]
        cause = f"no result after {timeout:g} s"
        if ending == "crash":
            cause = _death(status, Path(job.folder))
        outcomes.append(Outcome(case.name, mode, ending, cause))
    return outcomes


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
