"""The steps that measure time and memory. Each yields lines of figures."""

from __future__ import annotations

import functools
import os
import re
import shutil
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import editor
from backspec_tools._dev.benchmark.meter import Cost, empty_cache, measure
from backspec_tools._provision.cache import cache_root
from backspec_tools._provision.keras_source import git
from backspec_tools._provision.layout import DATA as ROOT

SPECS = sorted(ROOT.glob("specs/**/*.yaml"))
# Each changes what a spec runs, and no verdict.
_SETTINGS = ("floatx: float32", "dtype_policy: float32", "image_data_format: channels_last")
_UNCOMPILED = ("eager", "symbolic", "train_eager")
BACKSPEC = ROOT / "tools/backspec"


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
        shutil.rmtree(cache_root() / "compiled", ignore_errors=True)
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


def quick() -> Iterator[str]:
    with empty_cache() as settings:
        cost = measure([BACKSPEC, "run", "--quick"], ROOT, settings)
    yield from cost.output.splitlines()[-1:]
    yield f"{len(SPECS)} specs: {cost.wall / 60:.1f} minutes, {cost.cpu / 60:.1f} CPU-minutes"


def uncompiled(every: int, against: Path | None) -> Iterator[str]:
    """Of the specs' own cases, once they are compiled. Each checkout starts with an empty cache."""
    files = [file.relative_to(ROOT) for file in SPECS[::every]]
    flags = ["--no-laws", *(f"--mode={mode}" for mode in _UNCOMPILED)]
    costs = {}
    for root in filter(None, (ROOT, against)):
        with empty_cache() as settings:
            command = [root.resolve() / "tools/backspec", "run", *files, *flags]
            measure([command[0], "report", *files, "--no-run", "-o", os.devnull], root, settings)
            own = [measure([*command, f"--backend={x}"], root, settings).cpu for x in SHIPPED]
        costs[root] = sum(own)
        said = ", ".join(f"{name} {cpu:.0f}" for name, cpu in zip(SHIPPED, own, strict=True))
        yield f"{root.resolve().name}, {len(files)} specs, in CPU-seconds: {said}"
    yield from [f"ratio: {costs[ROOT] / costs[against]:.2f}"] if against else ()


def report(source: Path, against: Path | None) -> Iterator[str]:
    """Of a whole run's outputs, once the catalogue is compiled."""
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        for root in filter(None, (ROOT, against)):
            command = [root.resolve() / "tools/backspec", "report", "-o", Path(scratch, "r.html")]
            measure([*command, "--no-run"], root)
            cost = measure([*command, "--from", source.resolve()], root)
            yield f"{root.resolve().name}: {cost.wall:.0f} s, {cost.cpu:.0f} CPU-seconds"


def selection() -> Iterator[str]:
    for backend in SHIPPED:
        file = f"src/backend/{backend}/ops/numpy.py"
        text = re.sub(r"^def cumsum\(.*\n", r"\g<0>    x = -x\n", editor.source(file), flags=re.M)
        with editor.edited({file: text}) as keras:
            cost = measure([BACKSPEC, "affected", "--keras", keras.checkout], ROOT)
        count = len(re.findall(r"\.yaml$", cost.output, re.M))
        share = f"{count} of {len(SPECS)} specs, {count / len(SPECS):.1%}"
        yield f"an edit to {backend}'s cumsum: {share}, found in {cost.wall:.1f} s"


def latest_commits(clone: Path, count: int) -> list[str]:
    """Of those that touch Keras's source, oldest first."""
    log = ("log", "--first-parent", f"-{count}", "--format=%h")
    return git(clone, "HEAD", *log, "--", "keras", ":!*_test.py", ":!*.txt").decode().split()[::-1]


def _median_wall(costs: Iterable[Cost]) -> str:
    return f"{statistics.median(cost.wall for cost in costs):.2f} s"
