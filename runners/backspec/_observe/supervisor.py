"""Observes a plan in a fork, so that a crash, a hang or leaked state reaches no other spec."""

from __future__ import annotations

import contextlib
import faulthandler
import os
import signal
import tempfile
import time
import traceback
from multiprocessing import connection
from pathlib import Path
from typing import NoReturn

from backspec._observe import isolation, modes
from backspec._observe.adapters.base import Adapter
from backspec._records import store
from backspec._records.observation import Ending, Outcome
from backspec._records.plan import CasePlan, Plan

_Run = tuple[CasePlan, str]
_LOG_LINES = 6


def observe(plan: Plan, adapter: Adapter, timeout: float) -> tuple[Outcome, ...]:
    """`timeout` is in seconds, for one case in one mode."""
    runs = [(case, mode) for case in plan.cases for mode in case.modes]
    outcomes: list[Outcome] = []
    while len(outcomes) < len(runs):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            outcomes += _until_mishap(runs[len(outcomes) :], adapter, timeout, Path(folder))
    return tuple(outcomes)


def _until_mishap(
    runs: list[_Run], adapter: Adapter, timeout: float, folder: Path
) -> list[Outcome]:
    receiver, sender = connection.Pipe(duplex=False)
    child = os.fork()
    if child == 0:
        _work(runs, adapter, sender, folder)
    sender.close()
    outcomes: list[Outcome] = []
    ending: Ending = "timeout"
    try:
        while len(outcomes) < len(runs) and receiver.poll(timeout):
            outcomes.append(store.loads(Outcome, receiver.recv_bytes()))
    except (EOFError, OSError):
        ending = "crash"
        # The pipe closes just before the process ends. Killing it now would hide its own status.
        time.sleep(0.1)
    finally:
        receiver.close()
        for kill in (os.killpg, os.kill):  # The group, for whatever the spec started.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(child, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if len(outcomes) < len(runs):
        case, mode = runs[len(outcomes)]
        cause = f"no result after {timeout:g} s" if ending == "timeout" else _death(status, folder)
        outcomes.append(Outcome(case.name, mode, ending, cause))
    return outcomes


def _work(
    runs: list[_Run], adapter: Adapter, sender: connection.Connection, folder: Path
) -> NoReturn:
    status = 1
    try:
        os.setsid()
        isolation.die_with_parent()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        isolation.move_into(folder)
        os.chdir(folder)
        log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        faulthandler.disable()
        for case, mode in runs:
            os.ftruncate(log, 0)
            sender.send_bytes(store.dumps(modes.observe(case, mode, adapter)))
        status = 0
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else 1
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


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
