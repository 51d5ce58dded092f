"""The steps of `check`: learn about the layer, run it everywhere, compare, and look inside."""

from __future__ import annotations

import concurrent.futures
import contextlib
import dataclasses
import json
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from backspec._judge import text
from backspec._judge.pairs import Difference
from backspec._records import modes as all_modes
from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Plan
from backspec_tools._check import advice, compare, findings, plans, taps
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
        self._report = Report()
        self._against: dict[int, Target] = {}  # By a finding's position.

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
        for target, observation in observed.items():
            self._compare(target, observation, observed, yardstick)
        self._note_limits(observed)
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
                    raise BadSubject(f"cannot make the layer: {_error(outcome)}{_hint(outcome)}")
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
        resized = (
            runs.get("resized", [])
            if len(calibration.outcomes) > 1 and calibration.outcomes[-1].case == "resized"
            else plain
        )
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

    def _compare(
        self,
        target: Target,
        observation: Observation,
        observed: dict[Target, Observation],
        yardstick: compare.Yardstick,
    ) -> None:
        """An eager run meets the reference's, and any other mode its own backend's eager run."""
        eager = observation.outcomes[0]
        for n, outcome in enumerate(observation.outcomes):
            if outcome.ending == "not-run":
                self._report.unavailable.append(outcome.detail)
                return
            if outcome.ending == "unsupported":
                continue
            self._report.ran.setdefault(target.label, []).append(outcome.mode)
            other, base = target, eager
            if "outputs" not in all_modes.VISIBLE[outcome.mode]:  # Only its like can judge it.
                able = (one for one in observed if observed[one].outcomes[n].ending == "returned")
                other = next(able, target)
                base = observed[other].outcomes[n]
            elif self._reference and (n == 0 or eager.ending != "returned"):
                other, base = self._reference, observed[self._reference].outcomes[0]
            against = f"{other.label} {base.mode}" if base.ending == "returned" else ""
            if outcome.ending != "returned":
                kind = advice.kind_of_error(outcome)
                self._add(
                    Finding(target.label, [outcome.mode], against, _error(outcome), kind=kind),
                    other,
                )
            elif outcome.changed_inputs:
                self._add(
                    Finding(target.label, [outcome.mode], "", "it changes its input in place"),
                    other,
                )
            elif strays := set(outcome.devices) - {target.device}:
                self._add(
                    Finding(target.label, [outcome.mode], "", f"its result is on {min(strays)}"),
                    other,
                )
            elif against and (found := tuple(self._differences(base, outcome, yardstick))):
                kinds = (advice.kind_of_difference(one, outcome.mode) for one in found)
                kind = next(filter(None, kinds), None)
                self._add(Finding(target.label, [outcome.mode], against, "", found, kind), other)

    def _differences(
        self, base: Outcome, outcome: Outcome, yardstick: compare.Yardstick
    ) -> Iterator[Difference]:
        yield from compare.differences(base, outcome, yardstick)
        if "outputs" not in all_modes.VISIBLE[outcome.mode]:  # It ran both eagerly and compiled.
            found = compare.results(outcome)
            half = len(found) // 2
            for n, (x, y) in enumerate(zip(found[:half], found[half:], strict=False)):
                yield from compare.in_output(x, y, half + n, outcome.mode, yardstick)

    def _add(self, finding: Finding, against: Target) -> None:
        def essence(one: Finding) -> object:
            return one.target, one.against, one.error, list(map(findings.cause, one.differences))

        for earlier in self._report.findings:
            if essence(earlier) == essence(finding):
                earlier.modes += finding.modes
                earlier.kind = earlier.kind or finding.kind
                return
        self._against[len(self._report.findings)] = against
        self._report.findings.append(finding)

    def _note_limits(self, observed: dict[Target, Observation]) -> None:
        notes = self._report.notes
        if self._base.is_random:
            notes.append(
                "it draws random numbers, which differ between backends, so values are not compared"
            )
        for target, observation in observed.items():
            if idle := [
                one.mode
                for one in observation.outcomes
                if one.bypassed_compiler and one.ending == "returned"
            ]:
                notes.append(f"{target.label}: nothing was compiled in {', '.join(idle)}")
        outputs = observed[self._reference].outcomes[0].outputs if self._reference else ()
        if outputs and all(
            x.values is not None and x.values.size > 1 and len(np.unique(x.values)) == 1
            for x in outputs
        ):
            notes.append(
                "every output value is the same, so equal values say little; try trained weights"
            )

    def _look_inside(self) -> None:
        calibrations: dict[tuple[Target, int], Observation] = {}
        for position, finding in enumerate(self._report.findings):
            mode = next((one for one in _TAPPABLE if one in finding.modes), None)
            if mode is None or (finding.error and not finding.against and self._reference):
                continue
            target = next(one for one in self._request.targets if one.label == finding.target)
            against = self._against[position]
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


def _error(outcome: Outcome) -> str:
    return (
        f"raised {text.exception(outcome)}"
        if outcome.exception
        else f"{outcome.ending}: {outcome.detail}"
    )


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
