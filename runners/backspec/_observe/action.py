"""The process that imports one backend once, then observes plan after plan.

It is started with BACKEND DEVICE COMPILER [KERAS_ARCHIVE [FOLDER...]]. A pack gives the
folders, in which modules are then found. In a request, TEXT only changes a cache key:

    one TIMEOUT TEXT PLAN OBSERVATION SPEC_PATH [EARLIER]
    batch TIMEOUT TEXT (PLAN OBSERVATION SPEC_PATH)...
    write TIMEOUT TEXT PLAN WRITTEN SPEC_PATH MODES BACKEND DEVICE
    read TIMEOUT TEXT PLAN OBSERVATION SPEC_PATH MODE BACKEND DEVICE WRITTEN

A batch must not fail for one spec's sake, so it leaves an empty file where a spec crashed or hung.
`one` passes a batch's file on as EARLIER, unless that is empty. `write` and `read` are the halves
of a moving mode, for the BACKEND and DEVICE under test. MODES has those that share one writer.

With a pinned toolchain on its own machine's CPU, BACKSPEC_COMPILED_CODE names a folder in which to
keep compiled code. Observations then also record their reach. Both lean on a framework's insides.
For a plugin in a user's own environment, BACKSPEC_WATCH says what to record.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import shutil
import signal
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from backspec import _worker
from backspec._observe.process import (
    hardware,
    isolation,
    libraries,
    overlay,
    recorder,
    resources,
    slots,
)
from backspec._observe.process.janitor import Janitor

if TYPE_CHECKING:
    from backspec._observe.observer import Observer
    from backspec._records.observation import Observation

# Bazel never caches an action that fails, so these statuses are what gets a case another try.
UNFINISHED = 1
UNAVAILABLE = 3
COMPILED_CODE = "BACKSPEC_COMPILED_CODE"
WATCH = "BACKSPEC_WATCH"


def main() -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with contextlib.closing(Janitor()) as janitor:
        os.register_at_fork(after_in_child=janitor.close_pipe)
        return _worker.serve(lambda startup: _Service(janitor, *startup).answer)


class _Service:
    def __init__(
        self,
        janitor: Janitor,
        backend: str,
        device: str,
        compiler: str,
        keras: str = "",
        *search_path: str,
    ) -> None:
        self._search_path = search_path
        self._janitor, self._home = janitor, janitor.folder
        self._backend, self._device = backend, device
        self._compiler, self._keras = compiler, keras
        self._observer: Observer | None = None
        self._refusal = ""

    def answer(self, arguments: list[str]) -> tuple[int, str]:
        kind, timeout, _, *files = arguments
        try:
            if kind == "batch":
                return 0, self._batch(float(timeout), files)
            if kind in ("write", "read"):
                unfinished = self._move(float(timeout), *files)
                return UNFINISHED if unfinished else 0, "\n".join(unfinished)
            if files[3:] and Path(files[3]).stat().st_size:
                shutil.copyfile(files[3], files[1])
                return 0, ""
            unfinished = self._observe(float(timeout), *files[:3])
            return UNFINISHED if unfinished else 0, "\n".join(unfinished)
        except (hardware.NoDevice, OSError) as error:
            return UNAVAILABLE, f"{self._backend}/{self._device} is not available: {error}"

    def _batch(self, timeout: float, files: list[str]) -> str:
        said = []
        for plan, result, spec in zip(files[::3], files[1::3], files[2::3], strict=True):
            is_bad_spec = not Path(plan).stat().st_size
            unfinished = [] if is_bad_spec else self._observe(timeout, plan, result, spec)
            if is_bad_spec or unfinished:
                Path(result).write_bytes(b"")
            said += [*unfinished, f"{spec} gets one more try, alone"] if unfinished else []
        return "\n".join(said)

    def _observe(self, timeout: float, plan: str, result: str, spec: str) -> list[str]:
        """Writes the observation, and tells of each case that has no result."""
        observer = self._started()
        from backspec._records import store  # It imports NumPy, which may load only now.
        from backspec._records.plan import Plan

        observation = observer.observe(store.load(Plan, Path(plan)), timeout)
        store.save(observation, Path(result))
        return self._unfinished(observation, spec)

    def _move(self, timeout: float, plan: str, result: str, spec: str, *half: str) -> list[str]:
        observer = self._started()
        from backspec._records import moves, routes, store
        from backspec._records.observation import Observation
        from backspec._records.plan import Plan

        modes, backend, device, *earlier = half
        whole, route = store.load(Plan, Path(plan)), routes.of(modes.split(",")[0], backend, device)
        if earlier:
            written = store.load(Observation, Path(earlier[0]))
            read = observer.observe(moves.to_read(whole, modes, route, written), timeout)
            observation = moves.joined(whole, modes, route, written, read)
        else:
            observation = observer.observe(moves.to_write(whole, modes.split(","), route), timeout)
        store.save(observation, Path(result))
        return self._unfinished(observation, spec)

    def _unfinished(self, observation: Observation, spec: str) -> list[str]:
        from backspec._observe.process.outside import ABSENT, CHANGING

        # Bazel would keep this observation after an edit to those files, so there it must fail.
        # The command line reads the observation all the same, and watches the files.
        outside = [
            f"{spec} reads {file}, which Bazel cannot watch; put it beside the spec"
            for outcome in observation.outcomes
            for file, state in outcome.outside_files.items()
            if state not in (ABSENT, CHANGING)
        ]
        return outside + [
            f"{outcome.ending.upper()} {spec} {outcome.case}  {self._backend}/{self._device}  "
            f"{outcome.mode}: {outcome.detail}"
            for outcome in observation.outcomes
            if outcome.transient
        ]

    def _started(self) -> Observer:
        if self._observer is None and not self._refusal:
            try:
                self._observer = self._start()
            except hardware.NoDevice as error:
                self._refusal = str(error)
            except Exception as error:  # Whatever importing a framework raises.
                if resources.shortage(error):
                    # That may pass, and only a new process can import again.
                    sys.exit(f"cannot import {self._backend}: {_with_causes(error)}")
                self._refusal = _with_causes(error)
        if self._observer is None:
            raise hardware.NoDevice(self._refusal)
        return self._observer

    def _start(self) -> Observer:
        slot_folder = slots.shared_folder()  # Isolation may change who this process seems to be.
        # The driver's first use makes its device files with a setuid program, which has no rights
        # in the user namespace that isolation may enter.
        gpus = hardware.find(self._device)
        kept = os.environ.get(COMPILED_CODE)
        if watch := os.environ.get(WATCH):
            recorder.ask_to_watch(watch, self._home)
        isolation.enter(self._home)
        if self._search_path:
            libraries.record(self._search_path, self._home)
            libraries.use(self._home, self._backend)
        if self._keras:
            overlay.unpack(Path(self._keras), self._home)
            overlay.prefer(self._home)
        # Imported only now, as NumPy and Keras read the environment when they load.
        from backspec._observe import adapters
        from backspec._observe.process import compiled_code

        if kept and not self._backend.endswith("-runtime"):
            compiled_code.keep_in(Path(kept))
            recorder.start()
        else:
            recorder.watch_if_asked(self._home)
        adapter = adapters.load(self._backend, self._device, self._compiler)
        from backspec._observe.observer import Observer

        return Observer(adapter, self._compiler, gpus, slot_folder, self._janitor)


def _with_causes(error: BaseException) -> str:
    """Keras says only that a plugin could not be imported. The cause says why."""
    said = f"{type(error).__name__}: {error}"
    if cause := error.__cause__ or (isinstance(error, ImportError) and error.__context__):
        return f"{said} From {_with_causes(cause)}"
    if isinstance(error, SyntaxError):
        return f"{said}\n  at {error.filename}:{error.lineno}: {(error.text or '').strip()}"
    ours = Path(os.path.abspath(__file__)).parents[1]
    hidden = ("<", str(ours), os.path.dirname(importlib.__file__))
    frames = traceback.extract_tb(error.__traceback__)
    shown = [frame for frame in frames if not frame.filename.startswith(hidden)]
    return said + "".join(f"\n  at {x.filename}:{x.lineno}: {x.line}" for x in shown[-1:])
