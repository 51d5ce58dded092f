"""Runs every check, and ends with the line `N passed, N failed`."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from backspec._records.modes import MODES
from backspec_tools._dev import selection
from backspec_tools._provision import environments, platforms
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._reach import index

_ROOT = Path(__file__).resolve().parents[3]


class _Count(NamedTuple):
    passed: int
    failed: int


def main() -> int:
    steps: dict[str, Callable[[Path], _Count]] = {
        "ruff": _ruff,
        "mypy": lambda scratch: _single(sys.executable, "-I", "-m", "mypy"),
        "buildifier": _buildifier,
        "lint": lambda scratch: _single("tools/backspec", "lint", "--strict"),
        "coverage": lambda scratch: _single("tools/backspec", "coverage"),
        "reach": _reach,
        "numpy": _numpy,
        "pytest": _pytest,
        "specs": _specs,
    }
    parser = argparse.ArgumentParser(prog="tools/check", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(steps)}")
    chosen = parser.parse_args().steps or list(steps)
    if strays := [name for name in chosen if name not in steps]:
        parser.error(f"unknown step {strays[0]}")
    os.chdir(_ROOT)
    counts = {}
    for name in chosen:
        print(f"== {name}", flush=True)
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as scratch:
            try:
                counts[name] = steps[name](Path(scratch))
            except ProvisionError as error:
                print(error)
                counts[name] = _Count(0, 1)
        verdict = "FAILED" if counts[name].failed else "ok"
        print(f"== {name}: {verdict} in {time.monotonic() - start:.0f} s", flush=True)
    passed, failed = map(sum, zip(*counts.values(), strict=True))
    if failed:
        print("Red steps:", *(name for name, count in counts.items() if count.failed))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


def _single(*command: str | Path) -> _Count:
    return _Count(0, 1) if subprocess.call(command) else _Count(1, 0)


def _ruff(scratch: Path) -> _Count:
    ruff = Path(sys.executable).with_name("ruff")
    lint, layout = _single(ruff, "check"), _single(ruff, "format", "--check")
    return _Count(lint.passed + layout.passed, lint.failed + layout.failed)


def _buildifier(scratch: Path) -> _Count:
    buildifier = environments.program("buildifier") / "bin" / "buildifier"
    return _single(buildifier, "-mode=check", "-lint=warn", "-r", ".")


def _reach(scratch: Path) -> _Count:
    if index.is_void():
        print(index.VOID)
        return _Count(0, 1)
    return _Count(1, 0)


def _numpy(scratch: Path) -> _Count:
    """The moving modes would need every other toolchain. An empty run exits with 3."""
    modes = [f"--mode={mode.name}" for mode in MODES.values() if not mode.move]
    return _single("tools/backspec", "run", "specs", "--backend=numpy", *modes)


def _pytest(scratch: Path) -> _Count:
    # What a command prints and runs depends on what is installed, so no test's turn may decide it.
    for toolchain in index.keras_toolchains():
        if platforms.host() in environments.locked(toolchain):
            environments.python_environment(toolchain)
    report = scratch / "report.xml"
    # A file's tests share fixtures, such as a Bazel server. tests/conftest.py orders the files.
    flags = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", "--durations=20"]
    command = [sys.executable, "-I", "-m", "pytest", "-q", *flags, f"--junitxml={report}"]
    status = subprocess.call(command)
    cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    endings = [{child.tag for child in case} & {"failure", "error", "skipped"} for case in cases]
    failed = sum(bool(ending - {"skipped"}) for ending in endings)
    return _Count(endings.count(set()), failed or int(status != 0))


def _chosen_specs() -> list[str]:
    files = [file for kind in ("yaml", "py") for file in Path("specs").rglob(f"*.{kind}")]
    texts = {file.as_posix(): file.read_text("utf-8") for file in files}
    history = selection.history(_ROOT)
    chosen = selection.select(texts, history)
    print(f"{len(chosen.slice)} specs are in the slice for {history.seed}")
    print(f"{len(chosen.touched)} more were touched by the last {len(history.commits)} commits")
    if chosen.left_out:
        print(f"{len(chosen.left_out)} others were touched, and are left out for lack of time:")
        print(*map(selection.label, sorted(chosen.left_out)))
    sys.stdout.flush()
    return chosen.touched + chosen.slice


def _specs(scratch: Path) -> _Count:
    log = scratch / "events.json"
    flags = [f"--build_event_json_file={log}", "--show_progress_rate_limit=30"]
    labels = map(selection.label, _chosen_specs())
    status = subprocess.call(["tools/bazel", "test", *flags, *labels])
    events = map(json.loads, log.read_text().splitlines() if log.exists() else [])
    verdicts = [
        event["testSummary"].get("overallStatus") for event in events if "testSummary" in event
    ]
    passed = verdicts.count("PASSED")
    return _Count(passed, len(verdicts) - passed or int(status != 0))
