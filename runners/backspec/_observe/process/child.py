"""The process that runs one spec. It is a fork of the observer, or else a spare.

It sends why its device cannot be used, or nothing, and then an outcome for each run. An empty
message in place of an outcome asks for a new process to take over.
"""

from __future__ import annotations

import dataclasses
import faulthandler
import importlib
import os
import signal
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NoReturn

from backspec._observe import trial_sum
from backspec._observe.process import (
    audit,
    compiled_code,
    interpreter,
    isolation,
    libraries,
    outside,
    recorder,
    resources,
)
from backspec._records import store
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan, Plan
from backspec.adapter import Adapter


@dataclasses.dataclass(frozen=True)
class Job:
    plan: Plan
    done: int  # The runs that earlier processes have dealt with.
    folder: str
    gpu: str | None
    python: str  # The interpreter for the programs that the spec starts.

    def runs(self) -> list[tuple[CasePlan, str]]:
        return [(case, mode) for case in self.plan.cases for mode in case.modes][self.done :]


def work(job: Job, adapter: Adapter, supervisor: Connection) -> NoReturn:
    running = importlib.import_module(adapter._cases)  # Only now may a spare import Keras.

    status = 1
    try:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        resources.prefer_for_oom_kill()
        ours = [Path.home(), *compiled_code.folders()]
        interpreter.use(job.python)
        isolation.move_into(Path(job.folder))
        os.chdir(job.folder)
        recorder.continue_in(job.folder)
        log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        faulthandler.disable()
        if adapter.device == "cuda" and job.gpu:
            os.environ["CUDA_VISIBLE_DEVICES"] = job.gpu
        trouble = _open_device(adapter)
        supervisor.send_bytes(trouble.encode(errors="replace"))
        audited, files = audit.Log("events"), outside.Files([*ours, Path.cwd()])
        for case, mode in [] if trouble else job.runs():
            os.ftruncate(log, 0)
            outcome = running.observe(case, mode, adapter)
            said = "\n".join(part.detail for part in outcome.parts)
            if library := libraries.missing(said):  # It must not satisfy `raises`.
                reason = f"some cases need {library}, which the environment that ran them lacks"
                outcome = Outcome(case.name, mode, "not-run", reason)
            events = audited.new()
            outcome = dataclasses.replace(outcome, outside_files=files.new(case, events.opened))
            recorder.note_events(events, outcome.outside_files)
            supervisor.send_bytes(store.dumps(outcome))
            # After a failed assertion in a kernel, CUDA fails every later call, and each of those
            # would satisfy a contract that expects an exception.
            if trial_sum.trouble(adapter):
                supervisor.send_bytes(b"")
                break
        status = 0
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else 1
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def _open_device(adapter: Adapter) -> str:
    """Says why the device cannot be used, or nothing."""
    try:
        adapter.open_device()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return trial_sum.trouble(adapter)
