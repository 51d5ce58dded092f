"""The steps that measure time and memory. Each yields lines of figures."""

from __future__ import annotations

import functools
import re
import statistics
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import editor, soundness
from backspec_tools._dev.benchmark.meter import Cost, measure
from backspec_tools._dev.benchmark.workspace import (
    ROOT,
    SPECS,
    forget_compiled_code,
    forget_observations,
    holding,
)

# Each changes what a spec runs, and no verdict.
_SETTINGS = ("floatx: float32", "dtype_policy: float32", "image_data_format: channels_last")
_COMMITS = 20
_RED_TOO = (0, 1)  # The specs describe the pinned Keras.
_UNAVAILABLE = 3  # Some real commits cannot be imported.


def first_try() -> Iterator[str]:
    """The README's first command, with nothing installed."""
    command = re.findall(r"^tools/backspec run [^#\n]*", (ROOT / "README.md").read_text(), re.M)[0]
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        cost = measure(command.split(), ROOT, {"BACKSPEC_CACHE": str(Path(scratch, "cache"))})
    yield f"{command.strip()}: {cost.wall:.0f} s"


def whole() -> Iterator[str]:
    with holding(SPECS) as workspace:
        # One red spec should not waste the hour, so Bazel's own summary goes with the figures.
        run = functools.partial(workspace.bazel, "test", "//specs/...", statuses=(0, 1, 3))
        forget_compiled_code()
        cost = run()
        yield from re.findall(r"^(?:Executed .*|//\S+ +(?:FAILED|NO STATUS).*)", cost.output, re.M)
        yield f"{len(SPECS)} specs: {cost.wall / 60:.1f} minutes, {cost.cpu / 60:.1f} CPU-minutes"
        yield f"peak memory: {cost.peak / 1e9:.1f} GB"
        yield f"nothing changed: {_median_wall(run() for _ in range(3))}"
        for package, name in (("specs/bugs", "sort_nan_last"), ("specs/ops", "cumsum")):
            file = workspace.root / package / f"{name}.yaml"
            text, costs = file.read_text(), []
            for setting in _SETTINGS:
                file.write_text(f"{text}config: {{{setting}}}\n")
                costs.append(workspace.bazel("test", f"//{package}:{name}"))
            yield f"an edit to {name}, on four backends: {_median_wall(costs)}"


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
        file = f"src/backend/{backend}/ops/numpy.py"
        text = (editor.source(file) or b"").decode()
        text = re.sub(r"^def cumsum\(.*\n", r"\g<0>    x = -x\n", text, flags=re.M)
        with editor.edited([editor.Edit(file, text)]) as keras:
            cost = measure([ROOT / "tools/backspec", "affected", "--keras", keras.checkout], ROOT)
        count = len(re.findall(r"\.yaml$", cost.output, re.M))
        share = f"{count} of {len(SPECS)} specs, {count / len(SPECS):.1%}"
        yield f"an edit to {backend}'s cumsum: {share}, found in {cost.wall:.1f} s"


def _median_wall(costs: Iterable[Cost]) -> str:
    return f"{statistics.median(cost.wall for cost in costs):.2f} s"
