"""Records which lines of Keras each case of a spec runs, and keeps that for later commands."""

from __future__ import annotations

import dataclasses
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from backspec._records import store
from backspec._records.observation import Observation
from backspec._records.plan import CasePlan, Plan
from backspec_tools._dev.faults.source import files, inert
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import sources

_INSIDE = Path(__file__).with_name("inside.py")

Marks = dict[str, frozenset[str]]  # What `inside.record` noted, by case.


def observe(
    scheduler: Scheduler, spec: Spec, backend: str, call: Callable[[CasePlan], str]
) -> Observation:
    """Each mode of each case starts with `call`, which is a call to a function of `inside.py`."""

    def prepared(case: CasePlan) -> CasePlan:
        source = f"{_INSIDE.read_text()}\n{call(case)}"
        python = f"{case.python}\nexec({source!r}, {{'__name__': 'fault'}})\n"
        return dataclasses.replace(case, python=python)

    plan = Plan(tuple(map(prepared, spec.plan.cases)))
    observation = scheduler.observe(plan, Target(backend, "cpu"))
    if not observation.versions:
        raise SystemExit(observation.outcomes[0].detail)
    return observation


class Reach:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._known: dict[str, Marks] = {}
        self._folder = sources.cache_folder("specs/reach", "observe", _INSIDE.read_text())

    def of(self, spec: Spec, backend: str) -> Marks:
        """A case that the backend does not support reaches nothing."""
        kept = (file for file in files.files() if not inert.Filter(file.path).skips_file())
        paths = [file.path for file in kept if backend in file.backends]
        key = sources.digest([], spec.digest, backend, paths, str(files.root()))
        if key not in self._known:
            entry = self._folder / f"{key}.json"
            if not entry.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                store.write_atomically(
                    entry, json.dumps(self._record(spec, backend, paths)).encode()
                )
            self._known[key] = {k: frozenset(v) for k, v in json.loads(entry.read_text()).items()}
        return self._known[key]

    def _record(self, spec: Spec, backend: str, paths: list[str]) -> dict[str, list[str]]:
        with tempfile.TemporaryDirectory() as folder:
            logs = {case.name: Path(folder, str(n)) for n, case in enumerate(spec.plan.cases)}
            observation = observe(
                self._scheduler, spec, backend, lambda x: f"record{(paths, str(logs[x.name]))!r}"
            )
            ran = {one.case for one in observation.outcomes if one.ending != "unsupported"}
            return {case: logs[case].read_text().split() for case in ran if logs[case].exists()}
