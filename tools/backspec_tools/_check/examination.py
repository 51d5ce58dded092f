"""The steps of `check`: learn about the layer, run it everywhere, compare, and look inside."""

from __future__ import annotations

import concurrent.futures
import contextlib
import dataclasses
import json
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Plan
from backspec_tools._check import advice, compare, findings, judging, plans, taps
from backspec_tools._check import inputs as input_forms
from backspec_tools._check.findings import Finding, Report
from backspec_tools._check.inputs import Input
from backspec_tools._check.source import BadSubject, Source
from backspec_tools._run.pool import Pool
from backspec_tools._run.targets import Target, Unavailable

_MODES = ("eager", "symbolic", "traced", "jit", "predict", "predict_jit", "functional")
_WITH_A_MASK = ("nested", "nested_jit")
# Inner results can be handed out in these. The first is the likeliest to manage.
_TAPPABLE = ("eager", "jit", "traced", "predict_jit", "predict")
_DEPTHS = (64, 2)  # A part that runs inside the user's own loop or `cond` spoils the deep try.
STEPS = ("building", "running", "looking inside")


@dataclasses.dataclass(frozen=True)
class Request:
    source: Source
    inputs: Sequence[Input]
    targets: Sequence[Target]
    modes: Sequence[str] = ()
    weights: Sequence[np.ndarray] | None = None
    rtol: float | None = None
    timeout: float = 900
    jobs: int = 1


def examine(request: Request, advance: Callable[[str], None] = lambda step: None) -> Report:
    """`advance` hears of each of STEPS as it ends: of `running` once for each target."""
    with contextlib.closing(Pool(request.timeout)) as pool:
        return _Examination(request, pool, advance).run()


class _Examination:
    def __init__(self, request: Request, pool: Pool, advance: Callable[[str], None]) -> None:
        self._request, self._pool, self._advance = request, pool, advance

    def run(self) -> Report:
        self._plans = self._describe()
        self._reference, is_random = self._survey()
        self._base = compare.Yardstick(self._request.rtol, is_random)
        yardstick = self._base
        if self._reference:
            calibration = self._pool.observe(self._reference, self._plans.calibrating())
            yardstick = self._yardstick(calibration, compare.results)
        self._advance("building")
        observed = self._everywhere()
        self._report = judging.judge(observed, self._reference, yardstick)
        judging.require_comparisons(self._report, self._request.modes)
        if self._plans.layer["parts"]:
            self._look_inside()
        self._advance("looking inside")
        return self._report

    def _attempts(self, plan: Plan) -> Iterator[tuple[Target, Outcome]]:
        for target in self._request.targets:
            yield target, self._pool.observe(target, plan).outcomes[0]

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
        layer = json.loads(str(outcome.outputs[0].values))
        inputs = request.inputs or [
            input_forms.from_value(
                name if layer["keyed"] else None, {"shape": shape, "dtype": dtype}
            )
            for name, shape, dtype in layer["inputs"]
        ]
        if not inputs:
            raise BadSubject(
                f"{layer['name']} does not know its inputs; give them, such as --input None,8"
            )
        return plans.Plans(request.source, inputs, layer, request.weights or ())

    def _survey(self) -> tuple[Target | None, bool]:
        """The first target on which it runs lends its weights to all."""
        for target, outcome in self._attempts(self._plans.surveying()):
            if outcome.ending == "returned":
                layer, is_random, *weights = (output.values for output in outcome.outputs)
                arrays = [np.asarray(weight) for weight in weights]
                self._plans = dataclasses.replace(
                    self._plans, layer=json.loads(str(layer)), weights=arrays
                )
                return target, bool(is_random)
        return None, False

    def _yardstick(
        self, calibration: Observation, read: Callable[[Outcome], list[Output]]
    ) -> compare.Yardstick:
        runs = {one.case: read(one) for one in calibration.outcomes if one.ending == "returned"}
        plain = runs.get("default", [])
        was_resized = calibration.outcomes[-1].case == "resized"
        resized = runs.get("resized", []) if was_resized else plain
        fixed = [
            tuple(m if m == n else None for m, n in zip(x.shape, y.shape, strict=False))
            for x, y in zip(plain, resized, strict=False)
        ]
        return dataclasses.replace(
            self._base, noise=compare.noise(plain, runs.get("nudged", [])), fixed=fixed
        )

    def _everywhere(self) -> dict[Target, Observation]:
        request, tensors = self._request, self._plans.tensors.values()
        has_mask = any(tensor.mask is not None for tensor in tensors)
        modes = ["eager", *(request.modes or _MODES + _WITH_A_MASK * has_mask)]
        plan = self._plans.running(list(dict.fromkeys(modes)) if self._reference else ["eager"])

        def observe(target: Target) -> Observation:
            observation = self._pool.observe(target, plan)
            self._advance("running")
            return observation

        with concurrent.futures.ThreadPoolExecutor(request.jobs) as threads:
            try:
                # torch takes the longest, and comes late.
                slow_first = sorted(request.targets, key=lambda target: target.backend != "torch")
                found = dict(zip(slow_first, threads.map(observe, slow_first), strict=True))
            except BaseException:
                self._pool.interrupt()
                raise
        return {target: found[target] for target in request.targets}

    def _look_inside(self) -> None:
        targets = {target.label: target for target in self._request.targets}
        calibrations: dict[tuple[Target, int], Observation] = {}
        for finding in self._report.findings:
            mode = next((one for one in _TAPPABLE if one in finding.modes), None)
            if mode is None or (finding.error and not finding.against and self._reference):
                continue
            target = targets[finding.target]
            against = targets[finding.against.partition(" ")[0] or finding.target]
            for depth in _DEPTHS:
                (right,) = self._pool.observe(target, self._plans.tapping(mode, depth)).outcomes
                if right.ending != "returned":
                    continue
                if (against, depth) not in calibrations:
                    calibrations[against, depth] = self._pool.observe(
                        against, self._plans.calibrating(depth)
                    )
                self._name_layer(finding, calibrations[against, depth], right)
                break

    def _name_layer(self, finding: Finding, calibration: Observation, right: Outcome) -> None:
        if calibration.outcomes[0].ending != "returned":
            return
        yardstick = self._yardstick(
            calibration, lambda one: [x for _, x in taps.unpacked(one) if x]
        )
        if first := taps.first_difference(calibration.outcomes[0], right, yardstick):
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
