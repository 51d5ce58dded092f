"""Runs the script of a bug's record, so that the issue says only what was seen."""

from __future__ import annotations

import itertools
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from backspec._records import backends
from backspec._spec.bugs import Bug
from backspec_tools._engine.targets import Target

_PACKAGES = re.compile(r'[^\s"\']*/(site-packages|[\w.-]+\.(whl|zip))/')
_COLOURS = re.compile(r"\x1b\[\d+m")
_MOST_LINES = 12


@dataclass(frozen=True)
class Demonstration:
    script: str
    ending: str  # The exception, or how the process died.


def of(bug: Bug, target: Target, timeout: float) -> Demonstration | None:
    """None unless the record has a script, and it fails there."""
    if not bug.script or bug.backend not in (None, target.backend):
        return None
    if bug.exports and target.toolchain == f"{target.backend}-cpu":
        target = replace(target, lock=f"{target.backend}-export")
    kept = {x: os.environ[x] for x in ("PATH", "LD_LIBRARY_PATH") if x in os.environ}
    settings = kept | backends.named(target.backend).settings(target.device)
    settings |= {"PYTHONPATH": str(target.keras.archive())} if target.keras else {}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bug.py").write_text(bug.whole_script)
        command, settings["HOME"] = [target.interpreter(), "-s", "bug.py"], folder
        try:
            done = subprocess.run(
                command, cwd=folder, env=settings, capture_output=True, text=True, timeout=timeout
            )
        except subprocess.TimeoutExpired:
            return None
        said = _PACKAGES.sub("", _COLOURS.sub("", done.stderr)).replace(f"{folder}/", "")
    if done.returncode < 0:
        return Demonstration(bug.whole_script, f"The process dies of signal {-done.returncode}.")
    last = said.rpartition("Traceback (most recent call last):")[2]
    lines = list(itertools.dropwhile(lambda line: line[:1] in ("", " "), last.splitlines()))
    if not done.returncode or "ModuleNotFoundError" in last:
        return None
    return Demonstration(bug.whole_script, "\n".join(lines[:_MOST_LINES]).strip())
