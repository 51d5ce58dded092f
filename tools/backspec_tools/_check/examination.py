"""The steps of `check`: learn about the layer, run it everywhere, compare, and look inside."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from backspec._records.modes import MODES, default_modes
from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Plan
from backspec_tools._check import advice, findings, judging, plans, taps
from backspec_tools._check import inputs as input_forms
from backspec_tools._check.calibration import Calibration, noise, results
from backspec_tools._check.findings import Finding, Report
from backspec_tools._check.inputs import Input
from backspec_tools._check.source import BadSubject, Source
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.run import Listener
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target

_DEPTHS = (64, 2)  # A part that runs inside the user's own loop or `cond` spoils the deep try.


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


def examine(request: Request, listener: Listener | None = None) -> Report:
    check_names("mode", request.modes, MODES)
    totals = {"building": 1, "running": len(request.targets), "looking inside": 1}
    with (
        # No key of the cache covers the user's own modules.
        Scheduler(request.timeout, request.jobs, caching="off", keep_observers=True) as scheduler,
        (listener or Listener()).progress(totals) as advance,
    ):
        return _Examination(request, scheduler, advance).run()


class _Examination:
    def __init__(
        self, request: Request, scheduler: Scheduler, advance: Callable[[str], None]
    ) -> None:
        self._request, self._scheduler, self._advance = request, scheduler, advance

    def run(self) -> Report:
        self._plans = self._describe()
        self._reference, is_random = self._survey()
        self._base = calibration = Calibration(self._request.rtol, is_random)
        if self._reference:
            trials = self._scheduler.observe(self._plans.calibrating(), self._reference)
            calibration = self._calibrate(trials, results)
        self._advance("building")
        self._report = judging.judge(self._everywhere(), self._reference, calibration)
        judging.require_comparisons(self._report, self._request.modes)
        if self._plans.layer.parts:
            self._look_inside()
        self._advance("looking inside")
        return self._report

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
                    raise BadSubject(
                        f"cannot make the layer: {judging.error(outcome)}{_hint(outcome)}"
                    )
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
        return plans.Plans(request.source, inputs, layer, request.weights or ())

    def _survey(self) -> tuple[Target | None, bool]:
        """Finds the first target on which it runs, whose weights every target then uses."""
        for target, outcome in self._attempts(self._plans.surveying()):
            if outcome.layer:
                _, is_random, *weights = (output.values for output in outcome.outputs)
                arrays = [np.asarray(weight) for weight in weights]
                self._plans = dataclasses.replace(self._plans, layer=outcome.layer, weights=arrays)
                return target, bool(is_random)
        return None, False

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

    def _everywhere(self) -> dict[Target, Observation]:
        request, tensors = self._request, self._plans.tensors.values()
        has_mask = any(tensor.mask is not None for tensor in tensors)
        usual = default_modes(["call", "layers", "check", *["consumes"] * has_mask])
        modes = ["eager", *(request.modes or usual)]
        plan = self._plans.running(list(dict.fromkeys(modes)) if self._reference else ["eager"])
        slow_first = sorted(request.targets, key=lambda target: target.backend != "torch")
        found = {}
        with contextlib.closing(self._scheduler.observe_all([plan], slow_first)) as arrivals:
            for arrival in arrivals:
                found[arrival.target] = arrival.observation
                self._advance("running")
        return {target: found[target] for target in request.targets}

    def _look_inside(self) -> None:
        observe = self._scheduler.observe
        trials: dict[tuple[Target, int], Observation] = {}
        for finding in self._report.findings:
            able = {rank: mode for mode in finding.modes if (rank := MODES[mode].inner_results)}
            if not able or (finding.error and not finding.base and self._reference):
                continue
            against = finding.base[0] if finding.base else finding.target
            for depth in _DEPTHS:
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
