"""Observes a pack's specs until they are done or the time is up."""

from __future__ import annotations

import contextlib
import math
import sys
import time
from collections.abc import Callable, Sequence

from backspec._judge.verdicts import judge
from backspec._observe.process import resources
from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec_tools._engine.saved_file import StoredSpec, Where
from backspec_tools._engine.scheduler import Observed, Scheduler, cores
from backspec_tools._engine.targets import Target
from backspec_tools._pack.checkpoint import Checkpoint

_SECONDS_BETWEEN_LINES = 10
_BYTES_PER_JOB = 2 << 30
_SHARE_TO_COMPARE = 0.1  # Of the time, kept so that the CPU can run what has failed on a GPU.

_Round = Callable[[int, Target], bool]  # Whether it runs a spec on a target.


class Run:
    def __init__(
        self,
        specs: Sequence[StoredSpec],
        targets: Sequence[Target],
        only_compared: Sequence[Target],
        checkpoint: Checkpoint,
    ) -> None:
        """The CPUs in `only_compared` run just the specs that fail on their backend's GPU."""
        self._specs, self._targets, self._checkpoint = specs, targets, checkpoint
        self._only_compared = only_compared
        self._plans = [store.loads(Plan, spec.plan) for spec in specs]
        self._started = self._last_line = time.monotonic()
        self._reasons: set[str] = set()
        self._failing = {  # A spec's position, and a backend on whose GPU it fails.
            (n, target.backend)
            for n in range(len(specs))
            for target in targets
            if self._fails_on_gpu(n, target)
        }
        self.unavailable: set[Target] = set()

    def observe(self, first: int, jobs: int, timeout: float, deadline: float) -> None:
        """GPUs go first, and on all of them the `first` specs go before any other."""
        again = {
            (n, target)
            for n, spec in enumerate(self._specs)
            for target in self._targets
            if self._checkpoint.deserves_another_try(spec, where(target))
        }
        has_gpu = any(target.device != "cpu" for target in self._targets)

        def is_urgent(n: int, target: Target) -> bool:
            return self._is_owed(n, target) and (target.device != "cpu" or not has_gpu)

        def is_likely(n: int, target: Target) -> bool:
            return n < first and is_urgent(n, target)

        def explains(n: int, target: Target) -> bool:
            return self._is_owed(n, target) and (n, target.backend) in self._failing

        early = deadline
        if has_gpu and math.isfinite(deadline) and any(x.device == "cpu" for x in self._targets):
            early -= (deadline - time.monotonic()) * _SHARE_TO_COMPARE
        self._run_rounds([is_likely, is_urgent], jobs, timeout, early)
        rest: list[_Round] = [explains, is_urgent, explains, self._is_owed]
        self._run_rounds([*rest, lambda n, target: (n, target) in again], jobs, timeout, deadline)

    def _run_rounds(self, rounds: list[_Round], jobs: int, timeout: float, until: float) -> None:
        if time.monotonic() > until:
            return
        with Scheduler(timeout, jobs, caching="off") as scheduler:
            for wanted in rounds:
                targets = [target for target in self._targets if target not in self.unavailable]
                with contextlib.closing(scheduler.batches(self._plans, targets, wanted)) as batches:
                    for batch in batches:
                        self._keep(batch)
                        if time.monotonic() > until:
                            return

    def counts(self) -> dict[Target, int]:
        positions = range(len(self._specs))
        return {target: sum(self._has(n, target) for n in positions) for target in self._targets}

    def owed(self, target: Target) -> int:
        return sum(self._is_owed(n, target) for n in range(len(self._specs)))

    def progress(self) -> str:
        counts = self.counts().items()
        return ", ".join(f"{one.label} {done} of {done + self.owed(one)}" for one, done in counts)

    def _is_owed(self, position: int, target: Target) -> bool:
        has_no_gpu = any(one.backend == target.backend for one in self.unavailable)
        is_spared = target in self._only_compared and not has_no_gpu
        is_wanted = not is_spared or (position, target.backend) in self._failing
        return is_wanted and not self._has(position, target)

    def _fails_on_gpu(self, position: int, target: Target) -> bool:
        spec = self._specs[position]
        found = target.device != "cpu" and self._checkpoint.observation(spec, where(target))
        verdicts = judge(store.loads(Contract, spec.contract), found) if found else ()
        return any(one.status in ("fail", "crash", "timeout") for one in verdicts)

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
        failing = (one for one in batch if self._fails_on_gpu(one.index, one.target))
        self._failing |= {(one.index, one.target.backend) for one in failing}
        if (now := time.monotonic()) > self._last_line + _SECONDS_BETWEEN_LINES:
            self._last_line = now
            print(f"{now - self._started:4.0f} s  {self.progress()}", flush=True)


def default_jobs() -> int:
    """One for each core, as far as the memory goes."""
    return max(1, min(cores(), 2 * resources.memory_limit() // _BYTES_PER_JOB))


def where(target: Target) -> Where:
    return target.backend, target.device
