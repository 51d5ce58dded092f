"""Runs `backspec hunt` on a Keras with one fault, and hands over its findings as they appear."""

from __future__ import annotations

import contextlib
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from backspec_tools._dev.faults.unusual.faults import Fault
from backspec_tools._provision.layout import DATA

_BACKSPEC = DATA / "tools/backspec"
_MOST_SECONDS = 120  # A hunt that overruns its minute this far is ended.
_SECONDS_TO_STOP = 15


class Hunt:
    def __init__(self, fault: Fault, seed: int) -> None:
        self.fault = fault
        self._folder = tempfile.TemporaryDirectory()
        keras, self._output, self._log = (
            Path(self._folder.name, name) for name in ("checkout", "findings", "log")
        )
        self._seen: set[tuple[Path, float]] = set()
        fault.write_keras(keras)
        command: list[str | Path] = [
            *(_BACKSPEC, "hunt", fault.spec, "--keras", keras),
            *(word for backend in fault.backends for word in ("--backend", backend)),
            *("--seed", str(seed), "--minutes", "1", "--jobs", "1", "--output", self._output),
        ]
        self._start = time.time()  # The clock that dates the files.
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def close(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._folder.cleanup()

    @property
    def seconds(self) -> float:
        return time.time() - self._start

    @property
    def is_over(self) -> bool:
        return self._process.poll() is not None or self.seconds > _MOST_SECONDS

    @property
    def could_not_run(self) -> bool:
        return self._process.returncode in (2, 3)  # Bad usage, or something is unavailable.

    def trouble(self) -> str | None:
        """What went wrong with a hunt that is over."""
        status = self._process.returncode
        # Python also exits with 1 after a traceback.
        if status == 0 or (status == 1 and self._seen):
            return None
        cause = "overran its minute" if status is None else f"exited with {status}"
        said = self._log.read_text(errors="replace").splitlines()[-5:]
        return "\n  | ".join([f"{self.fault.name}: the hunt {cause}", *said])

    def new_findings(self) -> Iterator[tuple[Path, float]]:
        """Each spec that is new or rewritten, with the seconds that the hunt took to write it."""
        found = set()
        for file in self._output.rglob("[!.]*.yaml"):
            with contextlib.suppress(FileNotFoundError):  # The hunt may withdraw one.
                found.add((file, file.stat().st_mtime - self._start))
        for finding in sorted(found - self._seen, key=lambda one: one[1]):
            self._seen.add(finding)
            yield finding
