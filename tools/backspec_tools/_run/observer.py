"""Starts and talks to an observer: the same worker process that Bazel uses."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import os
import subprocess
import tempfile
from pathlib import Path

import backspec
from backspec import _worker
from backspec._records import store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError

PACKAGE = Path(backspec.__file__).parent


class Unavailable(Exception):
    """The backend or the device cannot be used."""


@dataclasses.dataclass(frozen=True)
class Target:
    backend: str
    device: str
    python: str | None = None  # The user's own interpreter, in place of the pinned toolchain.
    torch_compiler: str = "aot_eager"

    @property
    def toolchain(self) -> str:
        return f"{self.backend}-{self.device}"

    def interpreter(self) -> str:
        try:
            return self.python or str(
                environments.python_environment(self.toolchain) / "bin/python"
            )
        except ProvisionError as error:
            raise Unavailable(f"{self.backend}/{self.device} is not available: {error}") from None


def installed_backends(python: str, backends: tuple[str, ...]) -> list[str]:
    """Those of `backends` that an interpreter could load. Keras's numpy backend needs JAX."""
    needs = {backend: "jax" if backend == "numpy" else backend for backend in backends}
    probe = "import sys, importlib.util as u; print(*filter(u.find_spec, sys.argv[1:]))"
    try:
        command = [python, "-I", "-c", probe, "keras", *needs.values()]
        found = subprocess.run(command, capture_output=True, text=True).stdout.split()
    except OSError as error:
        raise Unavailable(f"cannot run {python}: {error.strerror}") from None
    if "keras" not in found or len(found) == 1:
        raise Unavailable(f"{python} is not a Python that has Keras and a backend")
    return [backend for backend in backends if needs[backend] in found]


class Observer:
    def __init__(self, target: Target) -> None:
        self.target = target
        python = target.interpreter()
        self._folder = tempfile.TemporaryDirectory(prefix="backspec-")
        self._log = Path(self._folder.name, "log")
        startup = [target.backend, target.device, target.torch_compiler, _worker.PERSISTENT]
        settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        try:
            with self._log.open("wb") as log:
                self._process = subprocess.Popen(
                    [python, "-s", PACKAGE / "_launch.py", "_observe.action", *startup],
                    env={**settings, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    start_new_session=True,  # So that Ctrl-C reaches only us, and we stop it.
                )
        except OSError as error:
            self._folder.cleanup()
            raise Unavailable(f"cannot run {python}: {error.strerror}") from None

    def observe(self, plan: Plan, timeout: float) -> Observation:
        plan_file, result = Path(self._folder.name, "plan"), Path(self._folder.name, "observation")
        store.save(plan, plan_file)
        result.unlink(missing_ok=True)
        request = {"arguments": [str(plan_file), str(result), str(timeout), ""]}
        assert self._process.stdin
        assert self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        # An environment's own start-up code may print before the observer takes over the stream.
        answer = next((line for line in self._process.stdout if b'{"exitCode"' in line), None)
        if answer is None:
            said = self._log.read_text(errors="replace").splitlines()[-3:]
            name = f"{self.target.backend}/{self.target.device}"
            raise Unavailable("\n  | ".join([f"the observer for {name} ended early", *said]))
        if not result.exists():
            raise Unavailable(json.loads(answer[answer.index(b'{"exitCode"') :])["output"].strip())
        return store.load(Observation, result)

    def interrupt(self) -> None:
        self._process.terminate()

    def close(self) -> None:
        self.interrupt()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._folder.cleanup()
