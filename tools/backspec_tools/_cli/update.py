"""The command `update`."""

from __future__ import annotations

import argparse
import collections
import dataclasses
import functools
import hashlib
import re
from pathlib import Path

from backspec._judge import messages
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records.contract import Baseline, law_of
from backspec._records.modes import MODES
from backspec._spec import baselines, catalogue
from backspec._spec.baselines import Scope
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import baseline_files, baseline_runs, specs, triage
from backspec_tools._engine.baseline_files import Changes, Draft
from backspec_tools._engine.compiling import compile_specs
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from backspec_tools._provision import keras_source

_NO_RELEASE = "a baseline is of a release; for {}, use `run --expectations FILE --update`"


def update(arguments: argparse.Namespace, display: Display) -> Ending:
    request = requests.request(arguments, whole=True)
    good, errors = compile_specs(request.specs, display, request.jobs, warns=False)
    for spec in (one for one in good if not _name(one)):
        where = "its own `known` entries, or an expectation file"
        raise UsageError(f"{spec.contract.path} is not in the catalogue, so give it {where}")
    if not good:
        return Ending(done=0, bad_input=True)
    run = Run(dataclasses.replace(request, specs=good, runs_timeouts=True), display)
    if any(target.keras and target.keras.checkout for target in run.targets):
        raise UsageError(_NO_RELEASE.format("a checkout"))
    writer = _Writer(display)
    found = run.results(on_spec=lambda n, by_target: writer.add(run.specs[n], by_target))
    every = set(map(catalogue.name_of, specs.find([specs.CATALOGUE])))
    writer.finish({name for name in every if name}, set(map(_name, good)), set(request.modes))
    # A saved run need not have every spec.
    gaps = [] if request.sources and not request.specs else found.reasons_not_run
    why = "; ".join(found.reasons_not_run) or "nothing was observed"
    done = len(writer.drafts)
    return Ending(done=done, if_none=why, red=writer.is_red, gaps=gaps, bad_input=bool(errors))


def _name(spec: Spec) -> str:
    return catalogue.name_of(Path(spec.contract.path)) or ""


@functools.cache
def _is_release(version: str, archive: str | None) -> bool:
    """`archive` is the digest of what replaced the toolchain's own Keras."""
    if not re.fullmatch(r"3\.\d+\.\d+", version):
        return False
    wheel = keras_source.choose(version).archive() if archive else None
    return not wheel or hashlib.sha256(wheel.read_bytes()).hexdigest().startswith(archive or "")


class _Writer:
    def __init__(self, display: Display) -> None:
        self._display, self._tables = display, baselines.tables()
        self.drafts: dict[Baseline, Draft] = {}
        self._missed: dict[str, set[baseline_files.Run]] = collections.defaultdict(
            set
        )  # By target.
        self.is_red = False

    def add(self, spec: Spec, by_target: list[list[Verdict]]) -> None:
        name = _name(spec)
        earlier = {table.target: table.findings(name) for table in self._tables}
        sides, unexplained = triage.settle(spec, by_target, earlier)
        for side in sides:
            versions = dict(side.observation.versions)
            if not _is_release(versions["keras"], versions.pop("keras-archive", None)):
                raise UsageError(_NO_RELEASE.format("a checkout or a nightly"))
            target = triage.baseline_of(side.observation, self._tables)
            draft = self.drafts.setdefault(target, Draft(target, versions))
            draft.findings[(name, *side.run)] = side.finding
            draft.results.setdefault(name, {})[side.run] = baseline_runs.result_of(side.verdict)
            draft.alive.setdefault(name, (spec.whole or spec).runs)
        for verdict in (x for own in by_target for x in own if not triage.is_observed(x)):
            self._missed[verdict.target].add((name, verdict.case.name, verdict.outcome.mode))
        red = [messages.explain_verdict(side.verdict) for side in sides if side.verdict.red]
        for message in [*red, *map(messages.explain_comparison, unexplained)]:
            self._display.show(message, "bold red")
            self.is_red = True

    def _refuse_another_gpu(self) -> None:
        """What it did not observe would be kept, and pass for that GPU's."""
        for table in (one for one in self._tables if one.target in self.drafts):
            then, now = table.header.versions, self.drafts[table.target].versions
            names = ("gpu", table.target.backend) if "gpu" in then else ()
            for name in (one for one in names if then.get(one) != now.get(one)):
                raise UsageError(
                    f"{catalogue.shown(table.file)} is of {name} {then.get(name)}, and this run of "
                    f"{now.get(name)}; delete that file to replace it, or use an expectation file"
                )

    def finish(self, every: set[str], given: set[str], modes: set[str]) -> None:
        self._refuse_another_gpu()
        since: dict[str, Changes] = {}
        for target, draft in self.drafts.items():
            missed = self._missed[f"{target.backend}/{target.device.partition('@')[0]}"]
            scope = _scope(draft, missed, every, given, modes or set(MODES))
            # A GPU is seldom at hand, so its baseline lists all that it has yet to run.
            draft.missed = {x for x in missed if "gpu" in draft.versions or scope.has(*x)}
            file = baseline_files.write(draft, scope, every.__contains__)
            listed = [one for one in draft.findings.values() if one and one.known]
            unnamed = sum(any(not x.bug for x in one.known) for one in listed)
            counts = (
                f"{len(listed)} of {len(draft.findings)} runs show a bug, {unnamed} not triaged"
            ) + f", {len(missed)} not observed" * bool(missed)
            self._display.show(f"{catalogue.shown(file)}: {counts}")
            own = [
                table
                for table in self._tables
                if (table.target.backend, table.target.device) == (target.backend, target.device)
            ]
            if earlier := [one for one in own if one.target.numbers < target.numbers]:
                title = f"Since Keras {earlier[-1].target.release}"
                since.setdefault(title, Changes()).add(earlier, draft)
            if same := [one for one in own if one.target == target]:
                since.setdefault("Against the files that these replace", Changes()).add(same, draft)
        for title, changes in since.items():
            lines = [f"  {printable(line)}" for line in changes.lines()] or ["  no change"]
            self._display.show("\n".join([f"{title}:", *lines]))


def _scope(
    draft: Draft, missed: set[baseline_files.Run], every: set[str], given: set[str], modes: set[str]
) -> Scope:
    """Without the specs and modes of which nothing ran. For a GPU it names the specs, as nobody
    may be able to run those that are added later."""
    names = given - ({run[0] for run in missed} - {run[0] for run in draft.findings})
    modes = modes - ({x[2] for x in missed if x[0] in names} - {x[2] for x in draft.findings})
    return Scope(
        specs=None if names >= every and draft.target.device == "cpu" else sorted(names),
        modes=None if modes >= set(MODES) else sorted(modes),
        laws=sorted({law_of(case) for _, case, _ in draft.findings} - {""}),
    )
