"""Starts and talks to an observer: the same worker process that Bazel uses."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess

from backspec import _worker
from backspec._observe.action import COMPILED_CODE, WATCH
from backspec._observe.process import slots
from backspec._observe.process.janitor import Janitor
from backspec._records import store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._engine import survey
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.targets import Target
from backspec_tools._provision.cache import cache_root
from backspec_tools._provision.sources import PACKAGE

_SECONDS_TO_END = 5


class Observer:
    def __init__(self, target: Target) -> None:
        self.target = target
        startup, python = target.startup(), target.interpreter()
        self._janitor = Janitor()
        ours, theirs = os.pipe()
        self._answers = open(ours, "rb")  # noqa: SIM115  It is closed with the observer.
        startup.append(f"{_worker.ANSWER_TO}{theirs}")
        self._log = self._janitor.folder / "log"
        settings = survey.settings()
        settings[WATCH] = ""
        if target.recording:
            watch = target.recording.watch
            covered = [*watch.covered, f"{self._janitor.folder}/", f"{slots.shared_folder()}/"]
            settings[WATCH] = json.dumps(vars(watch) | {"covered": covered})
        settings[COMPILED_CODE] = str(cache_root() / "compiled") if target.records_reach else ""
        try:
            with self._log.open("wb") as log:
                self._process = subprocess.Popen(
                    [python, "-s", PACKAGE / "_launch.py", "_observe.action", *startup],
                    env=settings,
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    pass_fds=[theirs],
                    start_new_session=True,  # So that Ctrl-C reaches only us, and we stop it.
                )
        except OSError as error:
            self._answers.close()
            self._janitor.close()
            raise Unavailable(f"cannot run {python}: {error.strerror}") from None
        finally:
            os.close(theirs)

    def observe(self, plan: Plan, timeout: float) -> Observation:
        plan_file, result = self._janitor.folder / "plan", self._janitor.folder / "observation"
        store.save(plan, plan_file)
        result.unlink(missing_ok=True)
        request = {"arguments": ["one", str(timeout), "", str(plan_file), str(result), ""]}
        assert self._process.stdin
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        if not (answer := self._answers.readline()):
            said = self._log.read_text(errors="replace").splitlines()[-3:]
            cause = f"the observer for {self.target.label} ended early"
            raise Unavailable("\n  | ".join([cause, *said]))
        if not result.exists():
            raise Unavailable(json.loads(answer)["output"].strip())
        return store.load(Observation, result)

    def interrupt(self) -> None:
        self._process.terminate()

    def ensure_end(self) -> None:
        """Follows `interrupt`, which is lost if it lands in a finalizer or in JAX's GC callback."""
        try:
            self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def close(self) -> None:
        self.interrupt()
        self.ensure_end()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._answers.close()
        self._janitor.close()
