"""Holds a selective run against a full one, on random edits and on real commits."""

from __future__ import annotations

import collections
import itertools
import random
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec_tools._dev.benchmark import editor, edits, spared
from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._dev.benchmark.workspace import SPECS
from backspec_tools._engine.run import Listener, compile_specs
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import comparer

_Change = tuple[str, str, KerasSource | None, KerasSource]  # Its kind, place, base and result.
_CASES = 2  # Of each spec. Few cases run little code, which leaves more for an edit to miss.
# Alone, so that no eager run records the functions which only the compiler reads.
_COMPILED_ALONE = {"torch": ("jit",), "tensorflow": ("jit", "predict_jit")}


def of_edits(backend: str, seed: int, count: int, size: int) -> Iterator[str]:
    draw = random.Random(seed)
    specs = _sample(backend, draw, size)
    reaches = list(filter(None, map(comparer.reach_of, _observe(specs, Target(backend, "cpu")))))

    def changes() -> Iterator[_Change]:
        for one in itertools.islice(edits.drawn(reaches, draw), count):
            with editor.edited([one.edit]) as keras:
                yield one.kind, one.place, None, keras

    return _compare(specs, backend, changes())


def of_commits(backend: str, seed: int, clone: Path, count: int, size: int) -> Iterator[str]:
    pairs = itertools.pairwise(commits(clone, count + 1))
    changes = (
        ("a real commit", new, *(keras_source.at_revision(clone, one) for one in (old, new)))
        for old, new in pairs
    )
    yield from _compare(_sample(backend, random.Random(seed), size), backend, changes)  # type: ignore[arg-type]


def of_functions(seed: int, size: int) -> Iterator[str]:
    return spared.of_functions(_drawn(random.Random(seed), size))


def of_definitions(backend: str, seed: int, count: int, size: int) -> Iterator[str]:
    """One case of each spec in one mode. Every other one moves, in each moving mode in turn."""
    draw, specs = random.Random(seed), compile_specs(SPECS, Listener())[0]
    by_mode = collections.defaultdict(list)
    for spec in specs:
        for case, mode in sorted(spec.runs):
            by_mode[mode if MODES[mode].move else ""].append((spec, case, mode))
    moving = draw.sample(sorted(by_mode.keys() - {""}), len(by_mode) - 1)
    turns = itertools.cycle(one for mode in moving for one in (mode, ""))
    chosen = [draw.choice(by_mode[mode]) for mode in itertools.islice(turns, size)]
    narrowed = [spec.only({(case, mode)}) for spec, case, mode in chosen]
    return spared.of_definitions(narrowed, backend, draw, count)


def commits(clone: Path, count: int) -> list[str]:
    """The latest that touch Keras's source, oldest first."""
    paths = ["keras", ":!*_test.py", ":!*.txt"]
    command = ["git", "-C", str(clone), "log", "--first-parent", f"-{count}", "--format=%h"]
    return subprocess.check_output([*command, "--", *paths], text=True).split()[::-1]


def _compare(specs: Sequence[Spec], backend: str, changes: Iterable[_Change]) -> Iterator[str]:
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for kind, place, base, changed in changes:
        before = _observe(specs, Target(backend, "cpu", keras=base))
        target, own = Target(backend, "cpu", keras=changed), counts[kind]
        own["edits"] += 1
        has_effect = False
        with Scheduler(caching="off") as scheduler:
            for spec, earlier in zip(specs, before, strict=True):
                reused = scheduler.recall(spec.plan, target)
                full = _verdicts(spec, scheduler.observe(spec.plan, target))
                has_effect |= full != _verdicts(spec, earlier)
                own["spared" if reused else "run"] += 1
                if reused and _verdicts(spec, reused) != full:
                    own["missed"] += 1
                    yield f"MISSED {spec.contract.name}: {kind}, {place}"
        own["with an effect"] += has_effect
    total = sum(counts.values(), collections.Counter[str]())
    for kind, own in {**counts, f"in all, on {backend}": total}.items():
        yield (
            f"{kind}: {own['edits']} edits, {own['with an effect']} of which change a verdict; "
            f"{own['run']} specs run, {own['spared']} spared, {own['missed']} wrongly"
        )
    if total["missed"] or counts[edits.HARMLESS]["run"]:
        raise Failed("a selective run spared too much, or ran specs for a docstring")


def _drawn(draw: random.Random, size: int) -> list[Spec]:
    """Every folder has its turn, or nearly all would be ops."""
    folders = [list(own) for _, own in itertools.groupby(SPECS, lambda file: file.parent)]
    draw.shuffle(folders)
    files = {draw.choice(own) for own in itertools.islice(itertools.cycle(folders), size)}
    return compile_specs(sorted(files), Listener())[0]


def _sample(backend: str, draw: random.Random, size: int) -> list[Spec]:
    found = []
    for spec in _drawn(draw, 3 * size):
        modes = _COMPILED_ALONE.get(backend) or {x for _, x in spec.runs if not MODES[x].move}
        if names := sorted({case for case, mode in spec.runs if mode in modes}):
            found.append(spec.in_modes(modes, draw.sample(names, min(_CASES, len(names)))))
    return draw.sample(found, min(size, len(found)))


def _observe(specs: Sequence[Spec], target: Target) -> list[Observation]:
    with Scheduler() as scheduler:
        return [scheduler.observe(spec.plan, target) for spec in specs]


def _verdicts(spec: Spec, observation: Observation) -> list[object]:
    return [(one.status, one.failed) for one in judge(spec.contract, observation)]
