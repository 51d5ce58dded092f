"""Holds the triggers against the catalogue: each must fire on its bug's cases, and on no others."""

from __future__ import annotations

import collections
import dataclasses
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec._records.plan import Plan
from backspec._spec import bugs
from backspec_tools._audit import index, program
from backspec_tools._engine import specs
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

_MODES = ("eager", "symbolic", "train_eager")
_MOST_CASES = 5


def sweep(names: Sequence[str], backend: str, paths: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Each bug whose trigger is wrong, and how. A case that a record's `also_in` names may fire."""
    names = [name for name in names if bugs.named(name).trigger]
    found = [one.in_modes(_MODES) for one in compile_all(specs.find(paths or [specs.CATALOGUE]))]
    found = [spec for spec in found if spec.runs]
    shown, fired, strays = (collections.defaultdict(set) for _ in range(3))
    with tempfile.TemporaryDirectory() as folder, Scheduler(caching="off") as scheduler:
        (triggers := Path(folder, "triggers.json")).write_text(index.dumps(names))
        plans = [_watched(one, triggers, Path(folder, str(n))) for n, one in enumerate(found)]
        for arrival in scheduler.observe_all(plans, [Target(backend, "cpu")]):
            spec = found[arrival.index]
            verdicts = list(judge(spec.contract, arrival.observation))
            for n, case in enumerate(spec.contract.cases):
                own = [one for one in verdicts if one.case.name == case.name]
                label = f"{specs.identities([spec.contract.path])[spec.contract.path]} {case.name}"
                for name in {bug.cause for one in own if one.has_known_bug for bug in one.bugs}:
                    shown[name].add(label)
                # A case may have the bug in a mode that is not run here, or hide it behind another.
                holds = not any(backend in (bug.when.backends or [backend]) for bug in case.known)
                log = Path(folder, f"{arrival.index}.{n}")
                for event in map(json.loads, log.read_text().splitlines() if log.exists() else ()):
                    if "failed" in event:
                        strays[event["failed"], f"its condition raises {event['why']} in"].add(
                            label
                        )
                    elif "met" in event:
                        fired[event["met"]].add(label)
                        if holds and not label.startswith(tuple(bugs.named(event["met"]).also_in)):
                            strays[event["met"], "it fires on cases that hold:"].add(label)
    for name in names:
        if shown[name] and not shown[name] & fired[name]:
            strays[name, "it fires on none of its own cases:"] = shown[name]
    for (name, cause), labels in sorted(strays.items()):
        more = f" and {len(labels) - _MOST_CASES} more" * (len(labels) > _MOST_CASES)
        yield name, f"on {backend} {cause} {', '.join(sorted(labels)[:_MOST_CASES])}{more}"


def _watched(spec: Spec, triggers: Path, stem: Path) -> Plan:
    """The spec's own Python runs anew before each case, so it can start a watcher for that."""
    cases = (
        dataclasses.replace(
            case, python=f"{case.python}\n{program.prelude(triggers, Path(f'{stem}.{n}'))}"
        )
        for n, case in enumerate(spec.plan.cases)
    )
    return Plan(tuple(cases))
