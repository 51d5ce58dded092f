"""Observes a pack's specs until they are done or the time is up."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Sequence

from backspec._observe.process import resources
from backspec._records import store
from backspec._records.plan import Plan
from backspec_tools._engine.saved_file import StoredSpec, Where
from backspec_tools._engine.scheduler import Observed, Scheduler, cores
from backspec_tools._engine.targets import Target
from backspec_tools._pack.checkpoint import Checkpoint

_SECONDS_BETWEEN_LINES = 10
_BYTES_PER_JOB = 2 << 30


class Run:
    def __init__(
        self, specs: Sequence[StoredSpec], targets: Sequence[Target], checkpoint: Checkpoint
    ) -> None:
        self._specs, self._targets, self._checkpoint = specs, targets, checkpoint
        self._plans = [store.loads(Plan, spec.plan) for spec in specs]
        self._started = self._last_line = time.monotonic()
        self._reasons: set[str] = set()
        self.unavailable: set[Target] = set()

    def observe(self, bugs: int, jobs: int, timeout: float, deadline: float) -> None:
        """The first `bugs` specs run on every target before any other spec does."""
        again = {
            (n, target)
            for n, spec in enumerate(self._specs)
            for target in self._targets
            if self._checkpoint.deserves_another_try(spec, where(target))
        }
        rounds: list[Callable[[int, Target], bool]] = [
            lambda n, target: n < bugs and not self._has(n, target),
            lambda n, target: not self._has(n, target),
            lambda n, target: (n, target) in again,
        ]
        with Scheduler(timeout, jobs, caching="off") as scheduler:
            for wanted in rounds:
                targets = [target for target in self._targets if target not in self.unavailable]
                with contextlib.closing(scheduler.batches(self._plans, targets, wanted)) as batches:
                    for batch in batches:
                        self._keep(batch)
                        if time.monotonic() > deadline:
                            return

    def counts(self) -> dict[Target, int]:
        positions = range(len(self._specs))
        return {target: sum(self._has(n, target) for n in positions) for target in self._targets}

    def progress(self) -> str:
        total = len(self._specs)
        return ", ".join(f"{one.label} {count} of {total}" for one, count in self.counts().items())

    def _has(self, position: int, target: Target) -> bool:
        return self._checkpoint.has(self._specs[position], where(target))

    def _keep(self, batch: list[Observed]) -> None:
        observed = []
        for arrival in batch:
            if arrival.observation.versions:
                observed.append((self._specs[arrival.index], arrival.observation))
            else:  # No observer answered.
                self.unavailable.add(arrival.target)
            reasons = {x.detail for x in arrival.observation.outcomes if x.ending == "not-run"}
            for reason in sorted(reasons - self._reasons):
                print(f"backspec: {' '.join(reason.split())}", file=sys.stderr, flush=True)
            self._reasons |= reasons
        if observed:
            self._checkpoint.save(observed)
        if (now := time.monotonic()) > self._last_line + _SECONDS_BETWEEN_LINES:
            self._last_line = now
            print(f"{now - self._started:4.0f} s  {self.progress()}", flush=True)


def default_jobs() -> int:
    """One for each core, as far as the memory goes."""
    return max(1, min(cores(), 2 * resources.memory_limit() // _BYTES_PER_JOB))


def where(target: Target) -> Where:
    return target.backend, target.device
