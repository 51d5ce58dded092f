"""Runs every check, and ends with the line `N passed, N failed`."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError

_ROOT = Path(__file__).resolve().parents[3]
# The whole catalogue would leave CI no margin in its hour. This runs one spec in so many.
_SLICE = 10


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


def _pytest(scratch: Path) -> _Count:
    report = scratch / "report.xml"
    status = subprocess.call([sys.executable, "-I", "-m", "pytest", "-q", f"--junitxml={report}"])
    cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    endings = [{child.tag for child in case} & {"failure", "error", "skipped"} for case in cases]
    failed = sum(bool(ending - {"skipped"}) for ending in endings)
    return _Count(endings.count(set()), failed or int(status != 0))


def spec_slice() -> list[str]:
    """Every bug spec, and a slice of the rest that adding a spec does not shift."""
    labels = ["//specs/bugs/..."]
    for file in sorted(_ROOT.glob("specs/**/*.yaml")):
        package = file.parent.relative_to(_ROOT).as_posix()
        in_slice = zlib.crc32(f"{package}/{file.stem}".encode()) % _SLICE == 0
        if in_slice and package != "specs/bugs" and (file.parent / "BUILD").exists():
            # `:all` is Bazel's wildcard, so that spec's suite has another name.
            labels.append(f"//{package}:{'all_' if file.stem == 'all' else file.stem}")
    return labels


def _specs(scratch: Path) -> _Count:
    log = scratch / "events.json"
    flags = [f"--build_event_json_file={log}", "--show_progress_rate_limit=30"]
    status = subprocess.call(["tools/bazel", "test", *flags, *spec_slice()])
    events = map(json.loads, log.read_text().splitlines() if log.exists() else [])
    verdicts = [
        event["testSummary"].get("overallStatus") for event in events if "testSummary" in event
    ]
    passed = verdicts.count("PASSED")
    return _Count(passed, len(verdicts) - passed or int(status != 0))
