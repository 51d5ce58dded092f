"""The steps that time `changes`, on the whole catalogue."""

from __future__ import annotations

import contextlib
import math
import os
import random
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from backspec_tools._dev.benchmark.meter import Failed, empty_cache, measure
from backspec_tools._dev.benchmark.timings import BACKSPEC, SPECS, latest_commits
from backspec_tools._provision.keras_source import BadChoice, git
from backspec_tools._provision.layout import DATA as ROOT
from backspec_tools._reach import comparer

_WHO = "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"
_ANY_VERDICT = 0, 1, 3  # Some real commits cannot be imported.


def first_red(clone: Path, backend: str, draw: random.Random, count: int) -> Iterator[str]:
    """With the toolchains installed, and nothing else."""
    for op, checkout in _with_a_bug(clone, backend, draw, count):
        with empty_cache() as settings:
            command, start = _changes(checkout, "--base", "HEAD"), time.monotonic()
            with subprocess.Popen(
                command, cwd=ROOT, env=os.environ | settings, stderr=subprocess.PIPE, text=True
            ) as process:
                is_red = any(line.startswith("BROKE") for line in process.stderr or ())
                seconds = time.monotonic() - start
                process.send_signal(signal.SIGINT)
                process.communicate()
        if not is_red:
            raise Failed(f"`changes` found no break in {op}")
        yield f"a bug in {backend}'s {op}: the first red line after {seconds:.0f} s"


def verdict(
    clone: Path, file: Path | None, backend: str, draw: random.Random, count: int
) -> Iterator[str]:
    """With the toolchains and the base's file, which takes a whole run unless it is given."""
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        if not file:
            file = Path(scratch, "base.zip")
            measure([BACKSPEC, "base", "--keras", clone.resolve(), "-o", file], ROOT)
        for op, checkout in _with_a_bug(clone, backend, draw, count):
            with empty_cache() as settings:
                command = _changes(checkout, "--base-file", file.resolve())
                cost = measure(command, ROOT, settings, statuses=(1,))
            reached = re.findall(r"^(\d+) of \d+ specs can be", cost.output, re.M)[0]
            yield f"a bug in {backend}'s {op}: {reached} specs, complete after {cost.wall:.0f} s"


def commits(clone: Path, count: int, most: int) -> Iterator[str]:
    """Each is undone on the pinned release, which is so the base of all. One that reaches over
    `most` specs is not run, and counts as dearer than any that is."""
    costs: list[float] = []
    with _copy_of(clone) as checkout, empty_cache() as settings:
        latest = latest_commits(checkout, 10 * count)[::-1]
        shutil.rmtree(checkout / "keras/src")
        with zipfile.ZipFile(comparer.pinned().archive()) as wheel:
            wheel.extractall(checkout, [x for x in wheel.namelist() if x.startswith("keras/src/")])
        git(checkout, "HEAD", "add", "--all")
        git(checkout, "HEAD", *_WHO, "commit", "--message", "The pinned release")
        with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
            for commit in latest:
                if len(costs) == count:
                    break
                if not _is_undone(checkout, commit, Path(scratch)):
                    yield f"{commit} cannot be undone there"
                    continue
                listed = measure([BACKSPEC, "affected", "--keras", scratch], ROOT, settings).output
                reached = len(re.findall(r"\.yaml$", listed, re.M))
                command = _changes(Path(scratch))
                costs.append(
                    measure(command, ROOT, settings, _ANY_VERDICT).cpu
                    if reached <= most
                    else math.inf
                )
                cost = f"{costs[-1]:.0f} CPU-s" if reached <= most else "not run"
                yield f"{commit} reaches {reached} of {len(SPECS)} specs: {cost}"
    yield f"{len(costs)} commits: median {statistics.median(costs):.0f} CPU-s"


def _is_undone(checkout: Path, commit: str, folder: Path) -> bool:
    """If so, `folder` then has the pinned release without it."""
    git(checkout, "HEAD", "reset", "--hard")
    with contextlib.suppress(BadChoice):  # A release has no tests, so those always conflict.
        git(checkout, commit, *_WHO, "revert", "--no-commit", commit)
    source = "--", "keras/src", ":!*_test.py"
    if git(checkout, commit, "diff", "--name-only", "--diff-filter=U", *source):
        return False
    shutil.rmtree(folder / "keras", ignore_errors=True)
    with zipfile.ZipFile(comparer.pinned().archive()) as wheel:
        wheel.extractall(folder, [x for x in wheel.namelist() if not x.startswith("keras/src/")])
    shutil.copytree(checkout / "keras/src", folder / "keras/src")
    return bool(git(checkout, commit, "diff", "--name-only", "HEAD", *source))


def _changes(checkout: Path, *flags: str | Path) -> list[str | Path]:
    return [BACKSPEC, "changes", "--keras", checkout, *flags]


def _with_a_bug(
    clone: Path, backend: str, draw: random.Random, count: int
) -> Iterator[tuple[str, Path]]:
    """Each time, another op of the backend returns its input."""
    with _copy_of(clone) as checkout:
        # Some commits have the file twice, and use one.
        files = (checkout / "keras/src/backend" / backend).rglob("numpy.py")
        texts = {file: file.read_text("utf-8") for file in files}
        start = r"(?m)^def (%s)\(x\b.*\):\n"
        names = {name for text in texts.values() for name in re.findall(start % r"\w+", text)}
        ops = [name for name in sorted(names) if ROOT / f"specs/ops/{name}.yaml" in SPECS]
        for op in draw.sample(ops, count):
            for file, text in texts.items():
                file.write_text(re.sub(start % op, r"\g<0>    return x\n", text), "utf-8")
            yield op, checkout


@contextlib.contextmanager
def _copy_of(clone: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="backspec-") as checkout:
        git(clone, "HEAD", "clone", "--shared", ".", checkout)
        yield Path(checkout)
