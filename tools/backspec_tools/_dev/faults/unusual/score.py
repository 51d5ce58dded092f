"""Hunts for each fault, or verifies it, and prints the score."""

from __future__ import annotations

import collections
import contextlib
import sys
import time
from collections.abc import Generator, Sequence

from backspec._spec.errors import SpecError
from backspec_tools._dev.faults.unusual.bench import Bench
from backspec_tools._dev.faults.unusual.faults import Fault
from backspec_tools._dev.faults.unusual.hunt import Hunt
from backspec_tools._engine import compiling
from backspec_tools._engine.scheduler import Scheduler

_TICK = 0.25  # Seconds.


def verify(faults: Sequence[Fault]) -> int:
    sound = 0
    with Scheduler(caching="off", keep_observers=True) as scheduler:
        for fault in faults:
            flaws = list(Bench(scheduler).flaws(fault))
            sound += not flaws
            print(f"{fault.name:16} {'; '.join(flaws) or 'verified'}", flush=True)
    print(f"{sound}/{len(faults)} verified")
    return 0 if sound == len(faults) else 1


def main(faults: Sequence[Fault], seed: int, jobs: int) -> int:
    by_kind: dict[str, list[bool]] = {fault.kind: [] for fault in faults}
    with (
        Scheduler(caching="off", keep_observers=True) as scheduler,
        contextlib.closing(_results(Bench(scheduler), faults, seed, jobs)) as results,
    ):
        for fault, is_found, seconds in results:
            by_kind[fault.kind].append(is_found)
            result = "found" if is_found else "missed"
            print(f"{fault.name:16} {fault.kind:14} {result:6} {seconds:4.0f} s", flush=True)
    by_kind["all"] = [is_found for own in by_kind.values() for is_found in own]
    for label, own in by_kind.items():
        print(f"{label:16} {sum(own)}/{len(own)} found, {sum(own) / len(own):.1%}")
    return 0


def _results(
    bench: Bench, faults: Sequence[Fault], seed: int, jobs: int
) -> Generator[tuple[Fault, bool, float]]:
    waiting = collections.deque(faults)
    running: list[Hunt] = []
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                running.append(Hunt(waiting.popleft(), seed))
            time.sleep(_TICK)
            for hunt in list(running):
                if result := _result(bench, hunt):
                    hunt.close()
                    running.remove(hunt)
                    yield hunt.fault, *result
    finally:
        for hunt in running:
            hunt.close()


def _result(bench: Bench, hunt: Hunt) -> tuple[bool, float] | None:
    """Whether it found the fault, and in how many seconds. None while that is still open."""
    is_over, seconds = hunt.is_over, hunt.seconds  # Asked first, so that no last file is missed.
    for file, written in hunt.new_findings():
        try:
            if bench.shows(hunt.fault, compiling.compile_one(file)):
                return True, written
        except SpecError as error:
            print(f"not counted: {error}", file=sys.stderr)
    if not is_over:
        return None
    if hunt.could_not_run:
        raise SystemExit(hunt.trouble())
    if trouble := hunt.trouble():
        print(trouble, file=sys.stderr)
    return False, seconds
