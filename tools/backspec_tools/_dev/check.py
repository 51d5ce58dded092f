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
from xml.etree import ElementTree

from backspec._records.modes import MODES
from backspec_tools._dev import selection
from backspec_tools._provision import environments, platforms
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._reach import index

_ROOT = Path(__file__).resolve().parents[3]


def main() -> int:
    # Each takes a scratch folder, and says for each thing that it checked whether that passed.
    steps: dict[str, Callable[[Path], list[bool]]] = {
        "ruff": _ruff,
        "mypy": lambda scratch: _single(sys.executable, "-I", "-m", "mypy"),
        "buildifier": _buildifier,
        "lint": lambda scratch: _single("tools/backspec", "lint", "--strict"),
        "bugs": lambda scratch: _single("tools/bugs", "try"),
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
    passes = {}
    for name in chosen:
        print(f"== {name}", flush=True)
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as scratch:
            try:
                passes[name] = steps[name](Path(scratch))
            except ProvisionError as error:
                print(error)
                passes[name] = [False]
        verdict = "ok" if all(passes[name]) else "FAILED"
        print(f"== {name}: {verdict} in {time.monotonic() - start:.0f} s", flush=True)
    passed, failed = (sum(own.count(x) for own in passes.values()) for x in (True, False))
    if failed:
        print("Red steps:", *(name for name, own in passes.items() if not all(own)))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


def _single(*command: str | Path) -> list[bool]:
    return [subprocess.call(command) == 0]


def _ruff(scratch: Path) -> list[bool]:
    ruff = Path(sys.executable).with_name("ruff")
    return _single(ruff, "check") + _single(ruff, "format", "--check")


def _buildifier(scratch: Path) -> list[bool]:
    buildifier = environments.program("buildifier") / "bin" / "buildifier"
    return _single(buildifier, "-mode=check", "-lint=warn", "-r", ".")


def _reach(scratch: Path) -> list[bool]:
    if is_void := index.is_void():
        print(index.VOID)
    return [not is_void]


def _numpy(scratch: Path) -> list[bool]:
    """The moving modes would need every other toolchain. An empty run exits with 3."""
    modes = [f"--mode={mode.name}" for mode in MODES.values() if not mode.move]
    return _single("tools/backspec", "run", "specs", "--backend=numpy", *modes)


def _pytest(scratch: Path) -> list[bool]:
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
    return _with_status([not ending for ending in endings if ending != {"skipped"}], status)


def _with_status(passes: list[bool], status: int) -> list[bool]:
    """A command may fail although no test did."""
    return [*passes, False] if status and all(passes) else passes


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


def _specs(scratch: Path) -> list[bool]:
    log = scratch / "events.json"
    flags = [f"--build_event_json_file={log}", "--show_progress_rate_limit=30"]
    labels = map(selection.label, _chosen_specs())
    status = subprocess.call(["tools/bazel", "test", *flags, *labels])
    events = map(json.loads, log.read_text().splitlines() if log.exists() else [])
    summaries = (event["testSummary"] for event in events if "testSummary" in event)
    return _with_status([one.get("overallStatus") == "PASSED" for one in summaries], status)
