"""The steps that measure time and memory. Each yields lines of figures."""

from __future__ import annotations

import functools
import re
import shutil
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import editor
from backspec_tools._dev.benchmark.meter import Cost, measure
from backspec_tools._provision.cache import cache_root
from backspec_tools._provision.keras_source import git
from backspec_tools._provision.layout import DATA as ROOT

SPECS = sorted(ROOT.glob("specs/**/*.yaml"))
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
    """In a copy of the repository, whose Bazel has nothing cached."""
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch, ExitStack() as last:
        root = Path(scratch, "repository")
        shutil.copytree(
            ROOT, root, ignore=shutil.ignore_patterns(".git", "bazel-*", "user.bazelrc")
        )
        bazel = [root / "tools/bazel", "--nohome_rc", f"--output_base={scratch}/output"]
        last.callback(measure, [*bazel, "clean", "--expunge"], root)
        # One red spec should not waste the hour, so Bazel's own summary goes with the figures.
        run = functools.partial(measure, [*bazel, "test", "//specs/..."], root, statuses=(0, 1, 3))
        _forget("compiled")
        cost = run()
        yield from re.findall(r"^(?:Executed .*|//\S+ +(?:FAILED|NO STATUS).*)", cost.output, re.M)
        yield f"{len(SPECS)} specs: {cost.wall / 60:.1f} minutes, {cost.cpu / 60:.1f} CPU-minutes"
        yield f"peak memory: {cost.peak / 1e9:.1f} GB"
        yield f"nothing changed: {_median_wall(run() for _ in range(3))}"
        for package, name in (("specs/bugs", "sort_nan_last"), ("specs/ops", "cumsum")):
            file = root / package / f"{name}.yaml"
            text, costs = file.read_text(), []
            for setting in _SETTINGS:
                file.write_text(f"{text}config: {{{setting}}}\n")
                costs.append(measure([*bazel, "test", f"//{package}:{name}"], root))
            yield f"an edit to {name}, on four backends: {_median_wall(costs)}"


def commits(clone: Path, every: int) -> Iterator[str]:
    first, *later = latest_commits(clone, _COMMITS + 1)
    with tempfile.TemporaryDirectory(prefix="backspec-") as checkout:
        git(clone, "HEAD", "clone", "--shared", "--no-checkout", ".", checkout)
        command = [ROOT / "tools/backspec", "run", *SPECS[::every], "--keras", checkout]

        def run(commit: str, statuses: tuple[int, ...]) -> tuple[float, float]:
            git(Path(checkout), commit, "checkout", commit)
            cost = measure(command, ROOT, statuses=statuses)
            reused = re.search(r"^reused (\d+) of (\d+)", cost.output, re.M)
            return cost.cpu, 1 - int(reused[1]) / int(reused[2]) if reused else 1

        _forget("compiled", "observations", "specs")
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
        text = re.sub(r"^def cumsum\(.*\n", r"\g<0>    x = -x\n", editor.source(file), flags=re.M)
        with editor.edited({file: text}) as keras:
            cost = measure([ROOT / "tools/backspec", "affected", "--keras", keras.checkout], ROOT)
        count = len(re.findall(r"\.yaml$", cost.output, re.M))
        share = f"{count} of {len(SPECS)} specs, {count / len(SPECS):.1%}"
        yield f"an edit to {backend}'s cumsum: {share}, found in {cost.wall:.1f} s"


def latest_commits(clone: Path, count: int) -> list[str]:
    """Of those that touch Keras's source, oldest first."""
    log = ("log", "--first-parent", f"-{count}", "--format=%h")
    return git(clone, "HEAD", *log, "--", "keras", ":!*_test.py", ":!*.txt").decode().split()[::-1]


def _forget(*kinds: str) -> None:
    for kind in kinds:
        shutil.rmtree(cache_root() / kind, ignore_errors=True)


def _median_wall(costs: Iterable[Cost]) -> str:
    return f"{statistics.median(cost.wall for cost in costs):.2f} s"
