"""The process that imports one backend once, then observes plan after plan.

Started with BACKEND DEVICE TORCH_COMPILER. A request is PLAN OBSERVATION TIMEOUT SPEC_PATH,
and then anything, which serves only to change a cache key.
"""

from __future__ import annotations

import gc
import signal
import sys
import tempfile
from pathlib import Path

from backspec import _worker
from backspec._observe import isolation

# Bazel never caches an action that fails, so these statuses are what gets a case another try.
UNFINISHED = 1
UNAVAILABLE = 3


def main() -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with tempfile.TemporaryDirectory(prefix="backspec-", ignore_cleanup_errors=True) as home:
        return _worker.serve(lambda startup: _start(Path(home), *startup))


def _start(home: Path, backend: str, device: str, torch_compiler: str) -> _worker.Handler:
    isolation.enter(home, backend)
    try:
        # Imported only now, as NumPy and Keras read the environment when they load.
        from backspec._observe import adapters

        adapter = adapters.load(backend, device, torch_compiler)
        from backspec._observe import supervisor
        from backspec._records import store
        from backspec._records.observation import Observation
        from backspec._records.plan import Plan
    except Exception as error:
        reason = f"{backend}/{device} is not available: {type(error).__name__}: {error}"
        return lambda arguments: (UNAVAILABLE, reason)
    versions = adapter.versions()
    # Otherwise each fork's first collection would touch, and so copy, the whole heap.
    gc.freeze()
    gc.set_threshold(50_000)  # Compilers make many objects and little garbage.

    def observe(arguments: list[str]) -> tuple[int, str]:
        plan_file, observation_file, timeout, spec = arguments[:4]
        plan = store.load(Plan, Path(plan_file))
        outcomes = supervisor.observe(plan, adapter, float(timeout))
        store.save(Observation(backend, device, versions, outcomes), Path(observation_file))
        unfinished = [
            f"{outcome.ending.upper()} {spec} {outcome.case}  {backend}/{device}  "
            f"{outcome.mode}: {outcome.detail}"
            for outcome in outcomes
            if outcome.transient
        ]
        return (UNFINISHED if unfinished else 0), "\n".join(unfinished)

    return observe
