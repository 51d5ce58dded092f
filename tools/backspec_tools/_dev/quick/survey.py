"""Finds what each uncompiled run costs, and which lines of Keras it runs. It keeps what it finds,
so a later survey runs only the specs that have changed."""

from __future__ import annotations

import dataclasses
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.contract import parts
from backspec._records.plan import CasePlan, Plan
from backspec_tools._engine import moving
from backspec_tools._engine.pool import Pool
from backspec_tools._engine.scheduler import TIMEOUT
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments, sources

# The others compile, at least on some backend, or move a model.
SURVEYED = ("eager", "symbolic", "functional", "reload", "nested", "train_eager")
_TRACER = Path(__file__).with_name("tracer.py")


@dataclasses.dataclass(frozen=True)
class Traced:
    case: str
    mode: str
    ending: str
    seconds: float
    lines: dict[str, list[int]]  # By Keras's file.


def traced(specs: Sequence[Spec], backend: str) -> Iterator[list[Traced]]:
    """For each spec in turn. A run that follows a crash in its process is missing."""
    target, pool = Target(backend, "cpu"), Pool(TIMEOUT)
    key = environments.environment_digest(target.toolchain), _TRACER.read_bytes()
    folder = sources.cache_folder(f"observations/lines-{backend}", "observe", *key)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for spec in specs:
            rows = []
            for plan in (x for x in parts(spec.in_modes(SURVEYED).plan) if x.cases):
                if not (file := folder / f"{store.digest(plan)}.jsonl").exists():
                    store.write_atomically(file, _trace(plan, target, pool))
                rows += file.read_bytes().splitlines()
            yield [Traced(*json.loads(row)) for row in rows]
    finally:
        pool.close()


def _trace(plan: Plan, target: Target, pool: Pool) -> bytes:
    with tempfile.NamedTemporaryFile(prefix="backspec-") as log:
        call, python = f"trace({log.name!r})", _TRACER.read_text("utf-8")
        first = CasePlan("", call, ("eager",), {}, {}, (), {}, (), python=python)
        found = pool.observe(moving.with_needs(plan, target, ()), Plan((first, *plan.cases)))
        if found.outcomes[0].ending != "returned":
            raise OSError(f"cannot trace on {target.label}: {found.outcomes[0].detail}")
        return log.read()
