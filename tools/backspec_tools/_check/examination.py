"""The steps of `check`: learn about the layer, run it everywhere, compare, and look inside."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from backspec._records import backends
from backspec._records.modes import MODES, default_modes
from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Plan
from backspec_tools._check import advice, findings, judging, plans, taps
from backspec_tools._check import inputs as input_forms
from backspec_tools._check.allowances import Facts
from backspec_tools._check.calibration import Calibration, noise, results
from backspec_tools._check.experiments import Experiments
from backspec_tools._check.findings import Finding, Report
from backspec_tools._check.inputs import Input
from backspec_tools._check.source import BadSubject, Source
from backspec_tools._check.trials import LEFT_OUT, TRAINING_MODES, Trial, Trials
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.run import Listener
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
    count = len(request.targets)
    totals = {"building": 1, "running": count, "training": count, "comparing": 1}
    with (
        contextlib.nullcontext(scheduler)
        if scheduler
        else start(request.timeout, request.jobs) as own,
        (listener or Listener()).progress(totals) as advance,
    ):
        return _Examination(request, own, advance).run()


def start(timeout: float, jobs: int | None = None) -> Scheduler:
    # No key of the cache covers the user's own modules.
    return Scheduler(timeout, jobs, caching="off", keep_observers=True)


class _Examination:
    def __init__(
        self, request: Request, scheduler: Scheduler, advance: Callable[[str], None]
    ) -> None:
        self._request, self._scheduler, self._advance = request, scheduler, advance
        self._notes: list[str] = []
        self._gaps: dict[str, str] = {}  # What is not compared, from before there is a report.

    def run(self) -> Report:
        self._plans = self._describe()
        self._reference, surveyed = self._survey()
        is_random = bool(surveyed and surveyed[0])
        self._base = calibration = Calibration(self._request.rtol, is_random, self._draws_in_fit())
        if self._reference:
            runs = self._scheduler.observe(self._plans.calibrating(), self._reference)
            calibration = self._calibrate(runs, results)
            if (last := runs.outcomes[-1]).case == "resized" and last.ending != "returned":
                self._gaps["which sizes stay known in symbolic modes"] = (
                    f"with other unknown sizes it {judging.error(last)}"
                )
        self._advance("building")
        made = Trials(self._plans, self._request.labels, is_random) if self._reference else None
        # A file's compile state is loaded only for that trial, as it may name a missing loss.
        is_compiled = bool(surveyed and surveyed[1]) or bool(self._request.source.file)
        draws, has_state = self._probe(made) if made else ((), ())
        chosen = list(made.chosen(self._request.modes, is_compiled, has_state)) if made else []
        tried = [one for one in chosen if isinstance(one, Trial)]
        self._untraced = self._too_large_to_trace()
        plain, others = self._everywhere(tried)
        (case,) = self._plans.running(["eager"]).cases
        self._report = report = judging.judge(case, plain, self._reference, calibration)
        report.notes += self._notes
        for target in self._untraced:
            why = f"Keras would run it with unknown sizes of {_TRACED_SIZE}, which is too large"
            report.leave_out(f"traced on {target.label}", why)
        for what, why in self._gaps.items():
            report.leave_out(what, why)
        if self._plans.layer.parts:
            self._look_inside()
        if made and self._reference:
            self._name_what_was_not_tried([one for one in chosen if isinstance(one, tuple)])
            facts = self._facts(surveyed, draws)
            if judging.PLAIN in report.compared:
                outputs = plain[self._reference].outcomes[0].outputs
                report.is_empty = all(map(facts.is_constant, outputs))
            self._experiment(made, tried, others, facts)
        judging.require_comparisons(report, self._request.modes)
        self._advance("comparing")
        return report

    def _draws_in_fit(self) -> bool:
        if "fit" not in self._request.modes or not self._reference:
            return False
        (found,) = self._scheduler.observe(self._plans.drawing(), self._reference).outcomes
        return any(one.values for one in found.outputs)

    def _probe(self, made: Trials) -> tuple[list[bool], list[bool]]:
        """Whether it still draws, and whether it has state to compile: at inference and in
        training. Weights that a first call changes in training have a trial of their own."""
        assert self._reference
        inference, training = (
            [bool(x.values) for x in one.outputs] or [False] * 3
            for one in self._scheduler.observe(made.probing(), self._reference).outcomes
        )
        return [inference[0], training[0]], [inference[1] or inference[2], training[2]]

    def _name_what_was_not_tried(self, untried: Sequence[tuple[str, str]]) -> None:
        for name, why in untried:
            self._report.leave_out(name, why, foreseen=True)
        asked = self._request.modes
        for mode in (*self._usual_modes(), *_ONLY_IF_NAMED):
            if mode not in ("eager", *(asked or self._usual_modes())):
                why = LEFT_OUT if asked else "--mode must name it"
                self._report.leave_out(mode, why, foreseen=True)

    def _usual_modes(self) -> list[str]:
        has_mask = any(tensor.mask is not None for tensor in self._plans.tensors.values())
        return default_modes(["call", "layers", "check", *["consumes"] * has_mask])

    def _facts(self, surveyed: Sequence[np.ndarray], draws: Sequence[bool]) -> Facts:
        _, _, paths, dtypes, is_stateful = surveyed
        shapes = [x.values.shape for x in self._plans.tensors.values()]
        return Facts(
            paths=paths.tolist(),
            is_half=any("16" in dtype for dtype in dtypes),
            has_parts=bool(self._plans.layer.parts),
            has_frozen_weights=not all(self._plans.layer.trainable),
            has_stateful_rnn=bool(is_stateful),
            batch=shapes[0][0] if shapes[0] else None,
            samples_differ=any(
                x.values.ndim and len(x.values) > 1 and (x.values != x.values[:1]).any()
                for x in self._plans.tensors.values()
            ),
            rtol=self._request.rtol,
            is_random=draws,
        )

    def _experiment(
        self,
        made: Trials,
        tried: Sequence[Trial],
        observed: dict[Target, Observation],
        facts: Facts,
    ) -> None:
        experiments = Experiments(self._report, facts, self._scheduler.observe)
        for trial in tried:
            outcomes = {
                target: [one for one in own.outcomes if one.case == trial.name]
                for target, own in observed.items()
            }
            experiments.judge(trial, outcomes)
        experiments.exchange_files(made, {trial.name: trial for trial in tried})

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
                    said = "\n  ".join([judging.error(outcome), *findings.origin(outcome)])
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

    def _survey(self) -> tuple[Target | None, list[np.ndarray]]:
        """Finds the first target on which it runs, whose weights every target then uses."""
        equal = [dataclasses.replace(self._plans, sizes=None)] * bool(self._plans.sizes)
        failure = ""
        for tried in (self._plans, *equal):
            for target, outcome in self._attempts(tried.surveying()):
                if not outcome.layer:
                    failure = failure or judging.error(outcome).partition("\n")[0]
                    continue
                if tried is not self._plans:
                    self._notes.append(
                        f"every unknown size is 2, as with different ones it {failure}"
                    )
                arrays = [np.asarray(output.values) for output in outcome.outputs[1:]]
                self._plans = dataclasses.replace(tried, layer=outcome.layer, weights=arrays[5:])
                return target, arrays[:5]
        self._gaps["every trial and every mode but eager"] = f"on every backend it {failure}"
        return None, []

    def _calibrate(
        self, trials: Observation, read: Callable[[Outcome], list[Output]]
    ) -> Calibration:
        runs = {one.case: read(one) for one in trials.outcomes if one.ending == "returned"}
        plain = runs.get("default", [])
        was_resized = trials.outcomes[-1].case == "resized"
        resized = runs.get("resized", []) if was_resized else plain
        fixed = [
            tuple(m if m == n else None for m, n in zip(x.shape, y.shape, strict=False))
            for x, y in zip(plain, resized, strict=False)
        ]
        return dataclasses.replace(
            self._base, noise=noise(plain, runs.get("nudged", [])), fixed=fixed
        )

    def _everywhere(
        self, tried: Sequence[Trial]
    ) -> tuple[dict[Target, Observation], dict[Target, Observation]]:
        """The plain call, and then the trials. Those fix the draws, and so get another process."""
        request, usual = self._request, self._usual_modes()
        asked = (mode for mode in request.modes or usual if mode not in ("grad", *TRAINING_MODES))
        modes = list(dict.fromkeys(["eager", *asked])) if self._reference else ["eager"]
        untraced = [mode for mode in modes if mode != "traced"]
        if self._untraced and untraced != modes:
            modes = [*untraced, "traced"]  # So the other modes have one position on every target.
        cases = tuple(trial.case for trial in tried)
        every = [self._plans.running(modes), self._plans.running(untraced), Plan(cases)]

        def is_wanted(index: int, target: Target) -> bool:
            return (target not in self._untraced, target in self._untraced, bool(tried))[index]

        slow_first = sorted(request.targets, key=lambda x: backends.named(x.backend).share_compiled)
        found: list[dict[Target, Observation]] = [{}, {}]
        with contextlib.closing(self._scheduler.batches(every, slow_first, is_wanted)) as batches:
            for arrival in itertools.chain.from_iterable(batches):
                is_trial = arrival.index == 2
                found[is_trial][arrival.target] = arrival.observation
                self._advance("training" if is_trial else "running")
        plain, others = ({x: own[x] for x in request.targets if x in own} for own in found)
        return plain, others

    def _too_large_to_trace(self) -> list[Target]:
        """On numpy, Keras traces by running the layer. ResNet50 then takes over 12 GB."""
        shapes = (x.shape for x in self._plans.tensors.values())
        count = sum(math.prod(_TRACED_SIZE if n is None else n for n in x) for x in shapes)
        is_large = count > _MOST_TRACED_ELEMENTS and not self._request.modes
        return [
            x
            for x in self._request.targets
            if is_large and backends.named(x.backend).traces_by_running
        ]

    def _look_inside(self) -> None:
        observe = self._scheduler.observe
        trials: dict[tuple[Target, int], Observation] = {}
        for finding in self._report.findings:
            able = {rank: mode for mode in finding.modes if (rank := MODES[mode].inner_results)}
            if not able or (finding.error and not finding.base and self._reference):
                continue
            against = finding.base[0] if finding.base else finding.target
            for depth in taps.DEPTHS:
                tapping = self._plans.tapping(able[min(able)], depth)
                (right,) = observe(tapping, finding.target).outcomes
                if right.ending != "returned":
                    continue
                if (against, depth) not in trials:
                    trials[against, depth] = observe(self._plans.calibrating(depth), against)
                self._name_layer(finding, trials[against, depth], right)
                break

    def _name_layer(self, finding: Finding, trials: Observation, right: Outcome) -> None:
        if trials.outcomes[0].ending != "returned":
            return
        calibration = self._calibrate(trials, lambda one: [x for _, x in taps.unpacked(one) if x])
        if first := taps.first_difference(trials.outcomes[0], right, calibration):
            finding.layer, difference = first
            finding.in_layer = findings.cause(difference) if difference else "it raises"
            if difference and not finding.kind:
                finding.kind = advice.kind_of_difference(difference, right.mode)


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
