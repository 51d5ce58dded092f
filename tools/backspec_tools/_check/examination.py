"""The steps of `check`: learn about the layer, run its trials everywhere, and compare them."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import math
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from backspec._records import backends
from backspec._records.modes import MODES, default_modes
from backspec._records.observation import Outcome
from backspec._records.plan import Plan
from backspec_tools._audit.findings import Audit
from backspec_tools._check import findings, plans, releases, trials
from backspec_tools._check import inputs as input_forms
from backspec_tools._check.allowances import Facts
from backspec_tools._check.comparison import Comparison
from backspec_tools._check.findings import Report
from backspec_tools._check.inputs import Input
from backspec_tools._check.known_bugs import Watch
from backspec_tools._check.source import BadSubject, Source
from backspec_tools._check.trials import FIT, LEFT_OUT, PLAIN, TRAINING_MODES, Trial, Trials
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.compiling import Listener
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target

_TRACED_SIZE = 89  # The larger of the two sizes that Keras puts in for an unknown one.
_MOST_TRACED_ELEMENTS = 2_000_000
_ONLY_IF_NAMED = ("fit", "reload", "predict_batches")  # A sound layer may not support them.


@dataclasses.dataclass(frozen=True)
class Request:
    source: Source
    inputs: Sequence[Input]
    targets: Sequence[Target]
    modes: Sequence[str] = ()
    weights: Sequence[np.ndarray] | None = None
    rtol: float | None = None
    timeout: float = 900
    jobs: int | None = None
    labels: Sequence[Input] = ()  # The targets of the model's loss.


def examine(
    request: Request, listener: Listener | None = None, scheduler: Scheduler | None = None
) -> Report:
    """Several examinations can share a scheduler from `start`, and so each backend's import."""
    check_names("mode", request.modes, [name for name in MODES if not MODES[name].move])
    subject = os.path.basename(request.source.file) or request.source.name or "the layer"
    report, count = Report(Audit(subject=subject)), len(request.targets)
    totals = {"building": 1, "running": count, "training": count, "comparing": 1}
    with (
        contextlib.nullcontext(scheduler)
        if scheduler
        else start(request.timeout, request.jobs) as own,
        (listener or Listener()).progress(totals) as advance,
        tempfile.TemporaryDirectory(prefix="backspec-") as logs,
    ):
        targets = releases.settled(request.targets, request.source, own, report)

        def advance_for(stage: str, target: Target | None) -> None:
            if target is None or target in request.targets:  # The totals count no others.
                advance(stage)

        settled = dataclasses.replace(request, targets=targets)
        return _Examination(settled, own, advance_for, report).run(Watch(Path(logs)))


def start(timeout: float, jobs: int | None = None) -> Scheduler:
    # No key of the cache covers the user's own modules.
    return Scheduler(timeout, jobs, caching="off", keep_observers=True)


class _Examination:
    def __init__(
        self,
        request: Request,
        scheduler: Scheduler,
        advance: Callable[[str, Target | None], None],
        report: Report,
    ) -> None:
        self._request, self._scheduler, self._advance = request, scheduler, advance
        self._report = report

    def run(self, watch: Watch) -> Report:
        request, report = self._request, self._report
        self._plans = self._describe()
        reference, facts = self._survey()
        self._advance("building", None)
        made, tried = None, [trials.plain(self._plans, ["eager"])]
        if reference:
            made = Trials(self._plans, request.labels, PLAIN in facts.random)
            facts, has_state = self._probe(made, reference, facts)
            tried = list(self._choose(made, facts, has_state))
        comparison = Comparison(report, facts, self._scheduler.observe)
        observed = self._everywhere(tried, watch)
        for trial in tried:
            comparison.judge(trial, observed)
        if made:
            comparison.exchange_files(made)
        watch.tell(report)
        self._require_comparisons()
        self._advance("comparing", None)
        return report

    def _attempts(self, plan: Plan) -> Iterator[tuple[Target, Outcome]]:
        for target in self._request.targets:
            yield target, self._scheduler.observe(plan, target).outcomes[0]

    def _describe(self) -> plans.Plans:
        request, failures = self._request, []
        for _, outcome in self._attempts(plans.describing(request.source)):
            if outcome.ending == "returned":
                break
            failures.append(outcome)
        else:
            for outcome in failures:
                if outcome.ending != "not-run":
                    said = "\n  ".join([findings.error(outcome), *findings.origin(outcome)])
                    raise BadSubject(f"cannot make the layer: {said}{_hint(outcome)}")
            raise Unavailable(failures[0].detail)
        layer = outcome.layer
        assert layer
        inputs = request.inputs or [
            input_forms.from_value(
                one.name if layer.keyed else None, {"shape": list(one.shape), "dtype": one.dtype}
            )
            for one in layer.inputs
        ]
        if not inputs:
            raise BadSubject(
                f"{layer.name} does not know its inputs; give them, such as --input None,8"
            )
        known = {
            one.name: int(size.values or 0)
            for one, size in zip(layer.inputs, outcome.outputs[1:], strict=False)
        }
        names = [one.name for one in layer.inputs] or list(layer.parameters)
        inputs = [
            dataclasses.replace(one, name=name, vocabulary=known.get(one.keyword or name, 0))
            for one, name in zip(inputs, [*names, *[""] * len(inputs)], strict=False)
        ]
        sizes = input_forms.distinct_sizes(inputs)
        return plans.Plans(request.source, inputs, layer, request.weights or (), sizes)

    def _survey(self) -> tuple[Target | None, Facts]:
        """Finds the first target on which it runs, whose weights every target then uses."""
        equal = [dataclasses.replace(self._plans, sizes=None)] * bool(self._plans.sizes)
        failure = ""
        for tried in (self._plans, *equal):
            for target, outcome in self._attempts(tried.surveying()):
                if not outcome.layer:
                    failure = failure or findings.error(outcome).partition("\n")[0]
                    continue
                if tried is not self._plans:
                    note = f"every unknown size is 2, as with different ones it {failure}"
                    self._report.notes.append(note)
                is_random, is_compiled, paths, dtypes, is_stateful, *weights = (
                    np.asarray(output.values) for output in outcome.outputs[1:]
                )
                self._plans = dataclasses.replace(tried, layer=outcome.layer, weights=weights)
                return target, Facts(
                    self._plans,
                    self._request.rtol,
                    paths=paths.tolist(),
                    is_half=any("16" in dtype for dtype in dtypes),
                    # A file's compile state may name a missing loss, so only its trial loads it.
                    is_compiled=bool(is_compiled or self._request.source.file),
                    has_stateful_rnn=bool(is_stateful),
                    random=[PLAIN] * bool(is_random),
                )
        why = f"on every backend it {failure}"
        self._report.leave_out("every trial and every mode but eager", why)
        return None, Facts(self._plans, self._request.rtol)

    def _probe(self, made: Trials, reference: Target, facts: Facts) -> tuple[Facts, list[bool]]:
        """Finds in which trials it draws, and whether it has state to compile: at inference and in
        training. Weights that a first call changes in training have a trial of their own."""
        inference, training = (
            [bool(x.values) for x in one.outputs] or [False] * 3
            for one in self._scheduler.observe(made.probing(), reference).outcomes
        )
        random = [*facts.random, *trials.AT_INFERENCE * inference[0]]
        random += trials.IN_TRAINING * training[0]
        if FIT in self._request.modes:
            (found,) = self._scheduler.observe(self._plans.drawing(), reference).outcomes
            random += [FIT] * any(one.values for one in found.outputs)
        has_state = [inference[1] or inference[2], training[2]]
        return dataclasses.replace(facts, random=random), has_state

    def _choose(self, made: Trials, facts: Facts, has_state: Sequence[bool]) -> Iterator[Trial]:
        """Also names the trials and modes that are not tried."""
        has_mask = any(tensor.mask is not None for tensor in self._plans.tensors.values())
        usual = default_modes(["call", "layers", "check", *["consumes"] * has_mask])
        named = self._request.modes
        asked = dict.fromkeys(["eager", *(named or usual)])
        apart = (FIT, "grad", *TRAINING_MODES)
        yield trials.plain(self._plans, [mode for mode in asked if mode not in apart])
        if FIT in asked:
            yield Trial(FIT, self._plans.with_layer(FIT, self._plans.call(), [FIT]))
        for one in made.chosen(named, facts.is_compiled, has_state):
            if isinstance(one, Trial):
                yield one
            else:
                self._report.leave_out(*one, foreseen=True)
        for mode in (*usual, *_ONLY_IF_NAMED):
            if mode not in asked:
                why = LEFT_OUT if named else "--mode must name it"
                self._report.leave_out(mode, why, foreseen=True)

    def _everywhere(self, tried: Sequence[Trial], watch: Watch) -> dict[Target, list[Outcome]]:
        """The trials that fix the draws get another process."""
        targets, untraced = self._request.targets, self._too_large_to_trace()
        every = []  # Two for each target.
        for target in targets:
            plain, *fit = (watch.case(trial, target) for trial in tried if trial.is_plain)
            modes = tuple(x for x in plain.modes if x != "traced" or target not in untraced)
            others = tuple(watch.case(trial, target) for trial in tried if not trial.is_plain)
            every += [Plan((dataclasses.replace(plain, modes=modes), *fit)), Plan(others)]

        def is_wanted(index: int, target: Target) -> bool:
            return target == targets[index // 2] and bool(every[index].cases)

        slow_first = sorted(targets, key=lambda x: backends.named(x.backend).share_compiled)
        found: dict[Target, list[Outcome]] = {target: [] for target in targets}
        with contextlib.closing(self._scheduler.batches(every, slow_first, is_wanted)) as batches:
            for arrival in itertools.chain.from_iterable(batches):
                found[arrival.target] += arrival.observation.outcomes
                self._advance("training" if arrival.index % 2 else "running", arrival.target)
        return found

    def _too_large_to_trace(self) -> list[Target]:
        """On numpy, Keras traces by running the layer. ResNet50 then takes over 12 GB."""
        shapes = (x.shape for x in self._plans.tensors.values())
        count = sum(math.prod(_TRACED_SIZE if n is None else n for n in x) for x in shapes)
        if count <= _MOST_TRACED_ELEMENTS or self._request.modes:
            return []
        found = [x for x in self._request.targets if backends.named(x.backend).traces_by_running]
        for target in found:
            why = f"Keras would run it with unknown sizes of {_TRACED_SIZE}, which is too large"
            self._report.leave_out(f"traced on {target.label}", why)
        return found

    def _require_comparisons(self) -> None:
        """No difference must not mean that nothing was compared."""
        report = self._report
        if report.findings or report.unavailable:
            return
        ran = [mode for names in report.ran.values() for mode in names]
        if idle := [mode for mode in self._request.modes if mode not in ran]:
            why = report.not_compared.get(trials.COMPILE if MODES[idle[0]].trains else "")
            said = f"{', '.join(report.ran)} cannot run the mode {idle[0]}"
            raise BadSubject(f"{said}: {why}" if why else said)
        if len(ran) < 2:
            raise BadSubject("one run is no comparison; name another backend or mode")


def _hint(outcome: Outcome) -> str:
    if "ImportError" in outcome.exception:
        return (
            "\nIf it needs libraries that the toolchains lack, name your interpreter with --python."
        )
    if "Could not locate" in outcome.detail:
        return "\nName the module that defines it with --import."
    return "\nGive arguments as in 'module:Layer(units=4)'." * (
        "required positional" in outcome.detail
    )
