"""Each step yields lines of figures. A ratio is always of two measures of the same step."""

from __future__ import annotations

import functools
import json
import re
import statistics
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from backspec._records import store
from backspec._spec.compiler import compile_spec
from backspec_tools._dev.benchmark.meter import Cost, measure
from backspec_tools._dev.benchmark.workspace import ROOT, SPECS, forget_compiled_code, holding
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source

_HERE = Path(__file__).parent
_SAMPLE = SPECS[::10]
_TEST = ("test", "//specs/...")
# The newest release whose wheel holds Keras's tests.
_KERAS, _SUITE = "3.12.4", "NumpyOneInputOpsCorrectnessTest"
# Each changes what a spec runs, and no verdict.
_EDITS = ("floatx: float32", "dtype_policy: float32", "image_data_format: channels_last")


def overhead(backend: str) -> Iterator[str]:
    with holding(_SAMPLE) as workspace:
        plans = [workspace.root.with_name(f"{n}.plan") for n in range(len(_SAMPLE))]
        for spec, file in zip(_SAMPLE, plans, strict=True):
            store.save(compile_spec(spec)[0], file)
        python = Target(backend, "cpu").interpreter()
        command = [python, "-I", _HERE / "floor.py", ROOT / "runners", backend, *plans]
        floor = _printed("floor", measure(command, workspace.root))
        yield f"{backend}, {len(_SAMPLE)} specs: the floor is {floor:.1f} CPU-s"
        forget_compiled_code()
        cli = workspace.backspec("run", "specs", "--backend", backend, "--reobserve").cpu
        yield f"backspec run: {cli:.1f} CPU-s, {cli / floor:.2f} times the floor"
        workspace.start_server()
        forget_compiled_code()
        bazel = workspace.bazel(*_TEST, f"--config={backend}").cpu
        yield f"bazel test: {bazel:.1f} CPU-s, {bazel / floor:.2f} times the floor"
    with holding(_SAMPLE) as workspace:
        workspace.start_server()
        alone = "--strategy=BackspecObserve=sandboxed,local"
        forget_compiled_code()
        fresh = workspace.bazel(*_TEST, f"--config={backend}", alone).cpu
        yield f"a fresh process per spec: {fresh:.1f} CPU-s, {fresh / bazel:.2f} times bazel test"


def keras() -> Iterator[str]:
    source = keras_source.choose(_KERAS)
    python = Target("jax", "cpu", keras=source).interpreter()
    with holding([]) as workspace, zipfile.ZipFile(source.archive()) as wheel:
        unpacked, results = workspace.root.with_name("keras"), workspace.root / "results.json"
        wheel.extractall(unpacked)
        command = [python, "-I", _HERE / "keras_tests.py", unpacked, sysconfig.get_path("purelib")]
        settings = {"KERAS_BACKEND": "jax", "KERAS_HOME": str(unpacked), "OMP_NUM_THREADS": "1"}
        theirs = measure([*command, _SUITE], unpacked, settings)
        tests = (unpacked / "keras/src/ops/numpy_test.py").read_text("utf-8")
        ops = re.findall(r"def test_(\w+)", tests.partition(_SUITE)[2].partition("\nclass ")[0])
        specs = [spec for spec in SPECS if spec.parent.name == "ops" and spec.stem in ops]
        flags = ("--backend=jax", "--mode=eager", f"--keras={_KERAS}", "--reobserve")
        # The specs describe a later release, so some are red.
        forget_compiled_code()
        cold, kept = (
            workspace.backspec("run", *specs, *flags, "--json", results, statuses=(0, 1))
            for _ in range(2)
        )
        rows = json.loads(results.read_text())["results"]
    judged = sum(row["status"] != "unsupported" and "setup" not in row["failed"] for row in rows)
    rates = []
    for name, count, cost in (
        (f"{_SUITE}, assertions", _printed("assertions", theirs), theirs),
        (f"the {len(specs)} specs of the same ops, eager calls", judged, cold),
        ("the same with compiled code kept", judged, kept),
    ):
        rates.append(count / cost.cpu)
        yield f"{name}: {count:.0f} in {cost.cpu:.1f} CPU-s, {rates[-1]:.1f} per CPU-s"
    yield f"backspec's rate is {rates[1] / rates[0]:.2f} and {rates[2] / rates[0]:.2f} times theirs"


def whole() -> Iterator[str]:
    with holding(SPECS) as workspace:
        # One red spec should not waste the hour, so Bazel's own summary goes with the figures.
        run = functools.partial(workspace.bazel, *_TEST, statuses=(0, 1, 3))
        forget_compiled_code()
        cost = run()
        yield from re.findall(r"^(?:Executed .*|//\S+ +(?:FAILED|NO STATUS).*)", cost.output, re.M)
        yield f"{len(SPECS)} specs: {cost.wall / 60:.1f} minutes, {cost.cpu / 60:.1f} CPU-minutes"
        count = len(cost.memory)
        fifths = (max(cost.memory[count * n // 5 : count * (n + 1) // 5]) for n in range(5))
        yield f"peak memory in each fifth of the run: {', '.join(map(_gigabytes, fifths))}"
        yield f"nothing changed: {_median_wall(run() for _ in range(3))}"
        for package, name in (("specs/bugs", "sort_nan_last"), ("specs/ops", "cumsum")):
            file = workspace.root / package / f"{name}.yaml"
            text, costs = file.read_text(), []
            for edit in _EDITS:
                file.write_text(f"{text}config: {{{edit}}}\n")
                costs.append(workspace.bazel("test", f"//{package}:{name}"))
            yield f"an edit to {name}, on four backends: {_median_wall(costs)}"


def commands() -> Iterator[str]:
    with holding(SPECS) as workspace:  # Under new paths, no spec is cached.
        yield f"--help: {_median_wall(workspace.backspec('--help') for _ in range(5))}"
        yield f"lint, the first time: {_median_wall([workspace.backspec('lint')])}"
        yield f"lint again: {_median_wall(workspace.backspec('lint') for _ in range(3))}"


def scale() -> Iterator[str]:
    for title, specs, command in (
        ("bazel test on numpy", _SAMPLE, (*_TEST, "--config=numpy")),
        ("Bazel's analysis of every target", SPECS, ("build", "--nobuild", "//specs/...")),
    ):
        costs = []
        for copies in (1, 10):
            with holding(specs, copies) as workspace:
                workspace.start_server()
                costs.append(cost := workspace.bazel(*command))
            size = f"{len(specs) * copies} specs"
            yield f"{title}, {size}: {cost.wall:.0f} s, {_gigabytes(cost.peak)}"
        time, memory = costs[1].wall / costs[0].wall, costs[1].peak / costs[0].peak
        yield f"{time:.1f} times the time, {memory:.1f} times the memory"


def _printed(name: str, cost: Cost) -> float:
    return float(re.findall(rf"^{name} (\S+)$", cost.output, re.M)[-1])


def _median_wall(costs: Iterable[Cost]) -> str:
    return f"{statistics.median(cost.wall for cost in costs):.2f} s"


def _gigabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB"
