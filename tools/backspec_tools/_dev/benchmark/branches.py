"""The steps that measure what a Keras maintainer waits for."""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import soundness
from backspec_tools._dev.benchmark.meter import measure
from backspec_tools._dev.benchmark.workspace import (
    ROOT,
    SPECS,
    forget_compiled_code,
    forget_observations,
    holding,
)
from backspec_tools._engine.targets import Target
from backspec_tools._reach import comparer

_FIRST_RELEASE = "3b64c0a"
_COMMITS = 20
_RED_TOO = (0, 1)  # The specs describe the pinned Keras, and today's modes.
_UNAVAILABLE = 3  # Some real commits cannot be imported.


def commits(clone: Path, every: int) -> Iterator[str]:
    first, *later = soundness.commits(clone, _COMMITS + 1)
    with holding(SPECS[::every]) as workspace:
        checkout = workspace.root.with_name("keras")
        subprocess.check_call(["git", "clone", "-q", "--shared", "--no-checkout", clone, checkout])

        def run(commit: str, statuses: tuple[int, ...]) -> tuple[float, float]:
            subprocess.check_call(["git", "-C", checkout, "checkout", "-q", commit])
            cost = workspace.backspec("run", "specs", "--keras", checkout, statuses=statuses)
            reused = re.search(r"^reused (\d+) of (\d+)", cost.output, re.M)
            return cost.cpu, 1 - int(reused[1]) / int(reused[2]) if reused else 1

        forget_compiled_code()
        forget_observations()
        cold, _ = run(first, _RED_TOO)
        yield f"{len(SPECS[::every])} specs on four backends, cold, at {first}: {cold:.0f} CPU-s"
        ratios, shares = [], []
        for commit in later:
            cpu, share = run(commit, (*_RED_TOO, _UNAVAILABLE))
            ratios.append(cpu / cold)
            shares.append(share)
            yield f"{commit}: {ratios[-1]:.1%} of that time, {share:.1%} of the verdicts"
    for name, own in (("time", ratios), ("verdicts made anew", shares)):
        yield f"{name}: median {statistics.median(own):.1%}, worst {max(own):.1%}"


def selection() -> Iterator[str]:
    for backend in SHIPPED:
        with holding([]) as workspace, zipfile.ZipFile(comparer.pinned().archive()) as wheel:
            wheel.extractall(checkout := workspace.root.with_name("keras"))
            file = checkout / f"keras/src/backend/{backend}/ops/numpy.py"
            text = re.sub(r"^def cumsum\(.*\n", r"\g<0>    x = -x\n", file.read_text(), flags=re.M)
            file.write_text(text)
            cost = measure([ROOT / "tools/backspec", "affected", "--keras", checkout], ROOT)
        count = len(re.findall(r"\.yaml$", cost.output, re.M))
        share = f"{count} of {len(SPECS)} specs, {count / len(SPECS):.1%}"
        yield f"an edit to {backend}'s cumsum: {share}, found in {cost.wall:.1f} s"


def recording(backend: str, every: int) -> Iterator[str]:
    """With `--python`, the same toolchain records nothing."""
    python, costs, rows = Target(backend, "cpu").interpreter(), [], []
    with holding(SPECS[::every]) as workspace:
        workspace.backspec("lint", "specs")
        for flags in (["--python", python], ["--reobserve"]):
            forget_compiled_code()
            flags += ["--backend", backend, "--json", "rows.json"]
            costs.append(workspace.backspec("run", "specs", *flags).cpu)
            rows.append(json.loads((workspace.root / "rows.json").read_text())["results"])
    keys = ("status", "failed", "compiler", "graph_breaks")
    unlike = sum(any(a[key] != b[key] for key in keys) for a, b in zip(*rows, strict=True))
    yield f"{backend}: {costs[0]:.1f} CPU-s, and {costs[1] / costs[0]:.2f} times that recording"
    yield f"{unlike} of {len(rows[0])} rows differ in status, compiler or graph breaks"


def first_release(every: int) -> Iterator[str]:
    """Both run that commit's specs, since today's have more cases."""
    with holding([]) as workspace:
        old = workspace.root.with_name("old")
        subprocess.check_call(["git", "clone", "-q", "--shared", "--no-checkout", ROOT, old])
        subprocess.check_call(["git", "-C", old, "checkout", "-q", _FIRST_RELEASE])
        names = (file.relative_to(ROOT) for file in SPECS)
        shared = [name for name in names if (old / name).exists()][::every]
        forget_compiled_code()
        then, cold, kept = (
            measure(
                [root / "tools/backspec", "run", *shared, "--reobserve"], old, None, _RED_TOO
            ).cpu
            for root in (old, ROOT, ROOT)
        )
    yield f"{len(shared)} specs on four backends at {_FIRST_RELEASE}: {then:.0f} CPU-s"
    yield f"today: {cold / then:.2f} times that, and {kept / then:.2f} with compiled code kept"


def first_try() -> Iterator[str]:
    """The README's first command, with nothing installed."""
    command = re.findall(r"^tools/backspec run [^#]*", (ROOT / "README.md").read_text(), re.M)[0]
    with holding([]) as workspace:
        settings = {"BACKSPEC_CACHE": str(workspace.root.with_name("cache"))}
        cost = measure(command.split(), ROOT, settings)
    yield f"{command.strip()}: {cost.wall:.0f} s"
