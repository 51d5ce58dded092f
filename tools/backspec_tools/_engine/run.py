"""From a request to results: chooses the targets and specs, observes or reads, and judges."""

from __future__ import annotations

import collections
import contextlib
import copy
import dataclasses
import sys
from collections.abc import Callable, Collection, Generator, Iterable
from pathlib import Path
from typing import TypeVar

from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._spec.expectation_file import Expectations
from backspec._spec.laws import files as laws
from backspec_tools._engine import forks, moving, saved_models, slow, specs
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._engine.expectation_writer import update
from backspec_tools._engine.request import Request
from backspec_tools._engine.results import Results
from backspec_tools._engine.rows import ComparisonRow, VerdictRow
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.scheduler import Observed, Scheduler, default_jobs
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

_SPECS_IN_A_PART = 16
Summary = TypeVar("Summary")


class Run:
    """A caller may narrow `targets` before it asks for the results."""

    def __init__(
        self, request: Request, listener: Listener | None = None, like: Collection[Target] = ()
    ) -> None:
        if request.update and (request.modes or not request.expectations):
            raise UsageError("--update needs --expectations FILE, and every mode")
        if request.laws and (request.update or request.without_laws):
            raise UsageError("--law cannot go with --update or --no-laws")
        if request.quick and request.update:
            raise UsageError("--quick cannot go with --update, which needs every case")
        check_names("law", request.laws, laws.every() if request.laws else ())
        if request.reads_files and not request.sources:
            raise UsageError("--read-files needs --from")
        check_names("mode", request.modes, MODES)
        self._request, self._listener = request, listener or Listener()
        self._saved = Saved.load(request.sources) if request.sources else None
        self.targets = (
            _saved_targets(self._saved, request) if self._saved else request.choice.targets(like)
        )
        self.specs: list[Spec] = []
        self.paths: list[str] = []  # Of the specs, before any is left out for its modes.
        self.reused = 0  # How many verdicts rest on an observation from an earlier run.
        self._moves_left_out: collections.Counter[str] = collections.Counter()  # By the reason.

    @property
    def labels(self) -> list[str]:
        return [target.label for target in self.targets]

    def results(
        self,
        on_verdict: Callable[[Verdict], None] | None = None,
        on_spec: Callable[[int, list[list[Verdict]]], None] | None = None,
        on_comparison: Callable[[Comparison], None] = lambda comparison: None,
    ) -> Results:
        """`on_verdict` hears of each verdict as it is made, and `on_spec` of a spec's index and
        its verdicts by target, once all are in. Cases with `across: backends` are then compared."""
        found = self._judged(*self._start(), on_verdict, on_spec, on_comparison)
        self._tell_of_moves()
        return found

    def results_and(
        self, of_spec: Callable[[Spec, list[list[Verdict]]], Summary]
    ) -> tuple[Results, list[Summary]]:
        """Also what `of_spec` makes of each spec's verdicts. A saved run is judged on all cores."""
        request, (listed, errors) = self._request, self._start()

        def judged(run: Run) -> tuple[Results, list[Summary], collections.Counter[str]]:
            made: dict[int, Summary] = {}
            found = run._judged(
                listed, errors, on_spec=lambda n, own: made.update({n: of_spec(run.specs[n], own)})
            )
            return found, [made[n] for n in sorted(made)], run._moves_left_out

        jobs = min(request.jobs or default_jobs(), len(self.specs) // _SPECS_IN_A_PART)
        only_reads = self._saved and not (request.save or request.reads_files)
        if jobs < 2 or not only_reads or sys.platform != "linux":
            parts = [judged(self)]
        else:
            starts = range(0, len(self.specs), _SPECS_IN_A_PART)
            try:
                with forks.mapped(lambda n: judged(self._part(n)), starts, jobs) as answers:
                    parts = list(answers)
            except forks.Died:
                raise Unavailable("a process that judges specs has died") from None
        self._moves_left_out = sum((one for _, _, one in parts), collections.Counter())
        self._tell_of_moves()
        rows = [row for found, _, _ in parts for row in found.rows]
        comparisons = [row for found, _, _ in parts for row in found.comparisons]
        return Results(rows, errors, comparisons), [one for _, own, _ in parts for one in own]

    def _part(self, start: int) -> Run:
        part = copy.copy(self)
        part.specs, part._listener = self.specs[start : start + _SPECS_IN_A_PART], Listener()
        part._moves_left_out = collections.Counter()
        return part

    def _tell_of_moves(self) -> None:
        for reason, count in sorted(self._moves_left_out.items()):
            self._listener.complain(f"backspec: {count} not checked, as {reason}")

    def _start(self) -> tuple[Expectations | None, list[str]]:
        request, file = self._request, self._request.expectations
        check_writable(request.save)
        check_writable(file if request.update else None, may_be_yaml=True)
        listed = Expectations(file) if file and (file.exists() or not request.update) else None
        return listed, self._choose_specs()

    def _judged(
        self,
        listed: Expectations | None,
        errors: list[str],
        on_verdict: Callable[[Verdict], None] | None = None,
        on_spec: Callable[[int, list[list[Verdict]]], None] | None = None,
        on_comparison: Callable[[Comparison], None] = lambda comparison: None,
    ) -> Results:
        request, file = self._request, self._request.expectations
        saved = Saved(self.targets)
        own = {
            (n, target): spec.in_quick_tier(target.backend) if request.quick else spec
            for n, spec in enumerate(self.specs)
            for target in self.targets
        }
        rows: dict[tuple[int, int], list[VerdictRow]] = {}
        compared: dict[int, list[ComparisonRow]] = collections.defaultdict(list)
        waiting: dict[int, dict[int, list[Verdict]]] = collections.defaultdict(dict)
        with contextlib.closing(self._observe(own)) as live:
            arrivals: Iterable[Observed] = live
            if request.update and file:
                arrivals = list(live)
                listed = self._update(file, arrivals)
            # The specs stay as they are, so that a saved run can be judged with other expectations.
            distinct = {id(spec): spec for spec in own.values()}
            contracts = {key: spec.expecting(listed) for key, spec in distinct.items()}
            for arrival in arrivals:
                index, position = arrival.index, self.targets.index(arrival.target)
                contract = contracts[id(own[index, arrival.target])]
                if request.regressions_only:
                    contract = dataclasses.replace(contract, regressions_only=True)
                verdicts = list(judge(contract, arrival.observation))
                rows[index, position] = list(map(VerdictRow.of, verdicts))
                self.reused += len(verdicts) * arrival.is_reused
                if request.save:
                    saved.add(self.specs[index], arrival.observation)
                for verdict in verdicts:
                    if on_verdict and verdict.status != "not-run":
                        on_verdict(verdict)
                waiting[index][position] = [
                    one for one in verdicts if on_spec or one.case.across == "backends"
                ]
                if len(waiting[index]) == len(self.targets):
                    by_target = [found for _, found in sorted(waiting.pop(index).items())]
                    asked = [[x for x in own if x.case.across == "backends"] for own in by_target]
                    for comparison in diff_verdicts(asked):
                        compared[index].append(ComparisonRow.of(comparison))
                        on_comparison(comparison)
                    if on_spec:
                        on_spec(index, by_target)
        if request.save:
            saved.add_specs(self.specs, errors)
            saved.write(request.save)
        comparisons = [row for index in sorted(compared) for row in compared[index]]
        pairs = ((self.specs[n], part) for (n, _), part in own.items())
        quick = [specs.quick_summary(pairs)] if request.quick else []
        in_order = [row for key in sorted(rows) for row in rows[key]]
        return Results(in_order, errors, comparisons, quick)

    def _choose_specs(self) -> list[str]:
        request, saved = self._request, self._saved
        if saved and not request.specs:
            self.specs, errors = saved.specs, list(saved.errors)
            for message in [*errors, *(f"backspec: {note}" for note in saved.missing_shards())]:
                self._listener.complain(message)
        else:
            self.specs, errors = compile_specs(request.specs, self._listener, request.jobs)
        self.paths = [spec.contract.path for spec in self.specs]
        if request.laws or request.without_laws:
            narrowed = (spec.of_laws(request.laws) for spec in self.specs)
            self.specs = [spec for spec in narrowed if spec.plan.cases]
            if request.laws and not self.specs and not errors:
                raise UsageError(f"no case is made by the law {' or '.join(request.laws)}")
        if modes := request.modes or request.usual_modes:
            narrowed = (spec.in_modes(modes) for spec in self.specs)
            self.specs = [spec for spec in narrowed if spec.plan.cases]
            if request.modes and not self.specs and not errors:
                raise UsageError(f"no case has the mode {' or '.join(request.modes)}")
        return errors

    def _observe(self, own: dict[tuple[int, Target], Spec]) -> Generator[Observed]:
        request, left_out = self._request, self._moves_left_out
        with (
            Scheduler(
                request.timeout,
                request.jobs,
                "write only" if request.reobserve else "on",
                longest_first=True,
                named_backends=() if request.modes else request.choice.backends,
            ) as scheduler,
            self._listener.progress(dict.fromkeys(self.labels, len(self.specs))) as advance,
        ):
            arrivals = slow.observe_all(scheduler, own, request.reobserve or request.runs_timeouts)
            if saved := self._saved:
                arrivals = (
                    Observed(n, target, self._find(saved, spec, target, scheduler))
                    for (n, target), spec in own.items()
                )
            with contextlib.closing(arrivals):
                for arrival in arrivals:
                    advance(arrival.target.label)
                    outcomes = arrival.observation.outcomes
                    left_out.update(x.detail for x in outcomes if moving.is_left_out(x))
                    yield arrival

    def _find(self, saved: Saved, spec: Spec, target: Target, scheduler: Scheduler) -> Observation:
        found = saved.find(spec, target)
        if self._request.reads_files and (
            read := saved_models.read(spec, found, scheduler.observe)
        ):
            saved.add(spec, read)
            return saved.find(spec, target)
        return found

    def _update(self, file: Path, arrivals: list[Observed]) -> Expectations:
        is_partial = self._request.usual_modes or self._request.without_laws
        wholes = [(is_partial and x.whole) or x for x in self.specs]
        if any(spec.is_narrowed for spec in wholes):
            raise UsageError("--update needs every mode, and this run was saved with --mode")
        by_spec: list[list[Observation]] = [[] for _ in self.specs]
        for arrival in sorted(arrivals, key=lambda arrival: self.targets.index(arrival.target)):
            by_spec[arrival.index].append(arrival.observation)
        contracts = (spec.contract for spec in wholes)
        added, removed = update(file, list(zip(contracts, by_spec, strict=True)))
        self._listener.show(f"{file}: {added} entries added, {removed} removed")
        return Expectations(file)


def _saved_targets(saved: Saved, request: Request) -> list[Target]:
    choice = request.choice
    for flag in [*choice.flags[:1], *["--reobserve"] * request.reobserve]:
        raise UsageError(f"--from observes nothing, so {flag} cannot go with it")
    targets = [
        target
        for target in saved.targets
        if target.backend in (choice.backends or [target.backend])
        and target.device in (choice.devices or [target.device])
    ]
    for name in (*choice.backends, *choice.devices):
        if all(name not in (target.backend, target.device) for target in targets):
            there = ", ".join(target.label for target in saved.targets)
            raise Unavailable(f"nothing was saved for {name}; there is {there}")
    return targets
