"""Tries a seed's edits on the catalogue, and prints the score."""

from __future__ import annotations

import collections
import itertools

from backspec._spec.errors import SpecError
from backspec_tools._catalogue.symbols import TRAINING_FAMILIES
from backspec_tools._dev.faults.source import draw
from backspec_tools._dev.faults.source.bench import Bench
from backspec_tools._engine import compiling, specs
from backspec_tools._engine.scheduler import Scheduler


def main(seed: int, count: int) -> int:
    catalogue = _catalogue()
    results: list[tuple[draw.Fault, bool]] = []
    with Scheduler(caching="off") as scheduler:
        bench = Bench(scheduler, catalogue)
        for number, fault in enumerate(itertools.islice(draw.shuffled(seed), count), 1):
            red = bench.trial(fault)
            results.append((fault, red is not None))
            if red is None:
                reach = f"uncompiled cases that reach it: {bench.reached}"
                print(f"survived  {number}. {fault} ({reach})", flush=True)
    groups: dict[str, list[bool]] = collections.defaultdict(list)
    for fault, is_caught in results:
        groups[fault.family].append(is_caught)
    for fault, is_caught in results:
        groups[fault.edit.kind].append(is_caught)
    groups["all"] = [is_caught for _, is_caught in results]
    width = max(map(len, groups))
    for label, own in groups.items():
        print(f"{label:{width}}  {sum(own)}/{len(own)} caught, {sum(own) / max(len(own), 1):.1%}")
    return 0


def _catalogue() -> list[specs.Spec]:
    folders = [specs.catalogue() / family for family in TRAINING_FAMILIES]
    found = []
    with compiling.compiled(specs.find(folders), jobs=1) as compiled:
        for spec in compiled:
            if isinstance(spec, SpecError):
                raise SystemExit(str(spec))
            found.append(spec)
    return found
