"""Compares each trial's runs, and turns what differs into findings."""

from __future__ import annotations

import dataclasses
import itertools
import re
import tempfile
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from backspec._judge.compare import Difference
from backspec._records import backends
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import CasePlan, Plan, Shape
from backspec_tools._check import (
    advice,
    allowances,
    closeness,
    inputs,
    releases,
    sides,
    taps,
    trials,
)
from backspec_tools._check.allowances import Facts
from backspec_tools._check.closeness import Margins, PlainMargins
from backspec_tools._check.findings import (
    Evidence,
    Finding,
    Report,
    cause,
    differ_in_release,
    error,
    unless_unrun,
)
from backspec_tools._check.sides import Named, Side
from backspec_tools._check.trials import Trial, Trials
from backspec_tools._engine.targets import Target

Observe = Callable[[Plan, Target], Observation]
_UNFIXED = "it draws in a way that cannot be fixed"
_OWN_DRAWS = "each backend draws its own random numbers"
_NO_STEP = "its gradient is zero, so its step may be mere rounding"
_SUFFIXES = {trials.FILE: ".keras", trials.WEIGHTS: ".weights.h5"}
# How torch, TensorFlow, and JAX or NumPy say that an op has no kernel for float16.
_NO_KERNEL = re.compile(
    r"not implemented for '(Complex)?Half'|Could not find device for node|No OpKernel"
    r"|of half is not in the list of allowed|[Uu]nsupported dtype:? float16|float16 is unsupported"
)
_WIDENED = "Keras infers float32 there for stock layers in mixed precision"
_UNBOUNDED = "it needs a bound on an unknown size, and states its own output shape"
# Keras traces an unknown size as an unbounded symbol on jax, and as 83 and 89 on torch and numpy.
_TOO_LARGE = re.compile(r"InconclusiveDimensionOperation.*comparison|\b8[39]\b")
# The numpy backend names only the first index that is beyond a table's end.
_PAST_THE_END = re.compile(r"index (\d+) is out of bounds for axis \d+ with size \1\b")


class Comparison:
    def __init__(self, report: Report, facts: Facts, observe: Observe) -> None:
        self._report, self._facts, self._observe = report, facts, observe
        self._trials: dict[str, Trial] = {}
        self._first: dict[str, dict[Target, Side]] = {}  # Each target's first run of each trial.
        self._reruns: dict[tuple[str, str, str, Target], Sequence[Outcome]] = {}

    def judge(self, trial: Trial, observed: Mapping[Target, Sequence[Outcome]]) -> None:
        """A target's first run is held against its backend's on the first release, or else against
        the first target's. Its other runs are held against it."""
        report, earlier = self._report, len(self._report.findings)
        runs: list[Side] = []
        for target, outcomes in observed.items():
            for one in (unless_unrun(x) for x in outcomes if x.case == trial.case.name):
                report.note_lack(target, one, "" if trial.is_plain else trial.name)
                runs += sides.of(target, one, trial.is_plain)
        leading = {x: side for x in observed for side in reversed(runs) if side.target == x}
        first = {
            k: x for k, x in leading.items() if x.arrays is not None and not MODES[x.mode].symbolic
        }
        self._trials[trial.name], self._first[trial.name] = trial, first
        base = next(iter(first.values()), None)
        if base is None and not (trial.is_plain and runs):
            self._give_up(trial.name, [side.outcome for side in leading.values()])
            return
        compared = []
        for side in runs:
            report.note_run(side.target, side.mode)
            against = first.get(side.target, base)
            if side is leading[side.target]:
                earlier_ones = itertools.takewhile(side.target.__ne__, first)
                twins = (first[x] for x in earlier_ones if differ_in_release(x, side.target))
                against = next(twins, base)
            if trial.is_plain and (side.arrays is not None or not against) and _fault(side):
                self._add(trial, None, side, [])
            elif against and side is not base and trial.name != trials.MIXED:
                compared += [side] * (
                    self._compare(trial, against, side) and not side.missed_compiler
                )
        if trial.name == trials.MIXED:
            compared = self._compare_mixed(trial, runs)
        if trial.is_plain:
            kept = (x for x in report.findings[earlier:] if not self._excuse(x, runs))
            report.findings[earlier:] = _merged(list(kept))
        for finding in report.findings[earlier:]:
            self._look_inside(trial, finding)
        if base and compared:
            self._conclude(trial.name, base, not all(MODES[x.mode].symbolic for x in compared))
        elif base and len(leading) == 1:
            report.leave_out(trial.name, "it takes two backends", foreseen=True)
        else:
            report.leave_out(trial.name, "there are no two runs to compare")

    def exchange_files(self, made: Trials) -> None:
        """Each target writes a file that the next one reads. A lone target reads its own."""
        if not self._first.get(trials.MOVED):
            self._report.leave_out(trials.FILE, "it runs on no backend with moved weights")
            return
        with tempfile.TemporaryDirectory(prefix="backspec-") as folder:
            for name in _SUFFIXES:
                if files := self._write(made, name, folder):
                    self._read(made, name, files)
                # A whole model is made anew, so a lost weight that still has its first value does
                # not show there. Only the trainable ones have been moved off theirs.
                if files and all(self._facts.plans.layer.trainable):
                    return

    def _write(self, made: Trials, name: str, folder: str) -> dict[Target, str]:
        """The file of each target that can save it and load it again."""
        first = self._first[trials.MOVED]
        files = {target: f"{folder}/{n}{_SUFFIXES[name]}" for n, target in enumerate(first)}
        outcomes = {x: self._run(made.writing(name, file), x) for x, file in files.items()}
        able = [target for target, one in outcomes.items() if one.ending == "returned"]
        if not able:
            self._give_up(name, list(outcomes.values()), "saving or loading it")
        for target, outcome in outcomes.items():
            if able and target not in able and outcome.ending != "not-run":
                self._add(made.writing(name, ""), first[able[0]], Side(target, outcome, None), [])
        return {target: files[target] for target in able}

    def _read(self, made: Trials, name: str, files: Mapping[Target, str]) -> None:
        """A reader is held against its own result, so that only the file can be the cause."""
        compared = {}
        for writer, reader in releases.exchanges(list(files)):
            for like in (trials.MOVED, *[trials.TRAINING] * (name == trials.FILE)):
                if not (own := self._first.get(like, {}).get(reader)):
                    continue
                arrays = {
                    k: x for k, x in (own.arrays or {}).items() if re.match("output|losses", k)
                }
                own = dataclasses.replace(own, arrays=arrays)
                trial = made.reading(name, files[writer], like == trials.TRAINING)
                for side in sides.of(reader, self._run(trial, reader)):
                    run = f"from {writer.label}" + ", in training" * (like == trials.TRAINING)
                    side = dataclasses.replace(side, run=run, writer=writer)
                    if self._compare(trial, own, side, self._trials[like]):
                        compared[like] = own
                if self._follows(own):
                    break
        if trials.MOVED in compared:
            self._conclude(name, compared[trials.MOVED])
        if trials.TRAINING in compared and trials.TRAINING in self._facts.random:
            self._report.leave_out(f"values of {name} in training", _UNFIXED)
        if self._first.get(trials.COMPILE):
            why = "files are loaded with compile=False"
            self._report.leave_out("a saved optimizer and loss", why, foreseen=True)

    def _run(self, trial: Trial, target: Target) -> Outcome:
        (outcome,) = self._observe(Plan((trial.case,)), target).outcomes
        self._report.note_lack(target, outcome, trial.name)
        return outcome

    def _give_up(self, name: str, failed: Sequence[Outcome], subject: str = "it") -> None:
        """For a trial that gave a result on no target."""
        if not failed:
            self._report.leave_out(name, "no backend here can", foreseen=True)
        elif failed[0].exception[:1] == ("NotApplicable",):
            self._report.leave_out(name, failed[0].detail, foreseen=True)
        else:
            worst = max(failed, key=lambda one: one.transient)
            said = error(worst) if worst.exception else f"ended in {error(worst)}"
            self._report.leave_out(name, f"on every backend {subject} {said}")
            if worst.ending in ("crash", "timeout"):  # Nobody knows what the layer would have done.
                self._report.unavailable.append(f"{name} {said}")

    def _conclude(self, name: str, base: Side, has_values: bool = True) -> None:
        """Once it has been compared with something."""
        arrays, report = base.arrays or {}, self._report
        if name in self._facts.random or not has_values:
            report.compared.append(f"shapes and dtypes in {name}")
            if has_values:
                why = _OWN_DRAWS if name in (trials.PLAIN, trials.FIT) else _UNFIXED
                report.leave_out(f"values in {name}", why)
            return
        how = " with the same random draws on every backend" * (name == trials.TRAINING)
        report.compared += [name + how] * bool(arrays)
        reasons = {key: sides.why_unreadable(x) for key, x in arrays.items()}
        if name == trials.COMPILE:
            ignored = self._margins(name, base.target).ignored
            reasons |= {k: _NO_STEP for k, x in ignored.items() if k in arrays and np.all(x)}
        for why in filter(None, dict.fromkeys(reasons.values())):
            first, *rest = (self._facts.weight(k) or k for k in reasons if reasons[k] == why)
            report.leave_out(first + f" and {len(rest)} more" * bool(rest) + f" in {name}", why)
        # One sample cannot show that an output depends on the input.
        outputs = [x for k, x in arrays.items() if k.startswith("output") and name != trials.ONE]
        report.is_empty &= all(map(self._facts.is_constant, outputs))

    def _compare(self, trial: Trial, left: Side, right: Side, like: Trial | None = None) -> bool:
        """Whether it came to a verdict. `like` is the trial that gave `left`, if it is another."""
        if left.target.release != right.target.release:
            left, right = sides.without_names(left), sides.without_names(right)
        assert left.arrays is not None
        if right.arrays is None:
            return self._add(trial, left, right, [])
        like, ours, mode = like or trial, left.arrays, MODES[right.mode]

        def read(outcome: Outcome) -> Named:
            side = next(sides.of(left.target, outcome, like.is_plain), None)
            return (side and side.arrays) or {}

        margins = self._margins_if_fixed(like, left.target)
        fixed = self._fixed_sizes(like, ours, read) if mode.symbolic else None
        found = list(closeness.differences(ours, right.arrays, margins, mode, fixed))
        is_open = trial.is_plain or not self._follows(right)
        # Measuring what rounding does takes two more runs, which most models never need.
        if margins and is_open and any(one.aspect == "values" for one in found):
            nudged = list(map(read, self._rerun(like, like.nudged(), left.target)))
            margins = dataclasses.replace(margins, nudged=nudged)
            found = list(closeness.differences(ours, right.arrays, margins, mode))
            if isinstance(margins, Margins) and (unstable := margins.unstable(ours)):
                count = f"{len(unstable)} of {len(ours)} arrays in {trial.name}"
                self._report.leave_out(count, "rounding alone moves them by a quarter")
        whole = margins if isinstance(margins, Margins) else None
        return not found or self._add(trial, left, right, found, whole)

    def _margins(self, name: str, target: Target) -> Margins:
        own = self._first.get(trials.GRADIENTS, {}).get(target)
        return allowances.margins_for(name, self._facts, (own and own.arrays) or {})

    def _margins_if_fixed(self, trial: Trial, target: Target) -> Margins | PlainMargins | None:
        if trial.name in self._facts.random:
            return None
        return (
            PlainMargins(self._facts.rtol) if trial.is_plain else self._margins(trial.name, target)
        )

    def _rerun(self, trial: Trial, cases: Sequence[CasePlan], target: Target) -> Sequence[Outcome]:
        if (key := (trial.name, cases[0].name, cases[0].call, target)) not in self._reruns:
            self._reruns[key] = self._observe(Plan(tuple(cases)), target).outcomes
        return self._reruns[key]

    def _fixed_sizes(
        self, trial: Trial, ours: Named, read: Callable[[Outcome], Named]
    ) -> dict[str, Shape]:
        """For each result, the sizes that no unknown size of the inputs affects."""
        given, theirs = trial.case.inputs, ours
        reference = next(iter(self._first[trial.name]), None)
        if reference and any(None in x.shape for x in given.values()):
            case = trial.alone({name: inputs.with_other_sizes(x) for name, x in given.items()})
            case = dataclasses.replace(case, name="resized")
            (outcome,) = self._rerun(trial, [case], reference)
            if outcome.ending != "returned":
                why = f"with other unknown sizes it {error(outcome)}"
                self._report.leave_out("which sizes stay known in symbolic modes", why)
            theirs = read(outcome)
        pairs = {k: zip(ours[k].shape, theirs[k].shape, strict=False) for k in ours if k in theirs}
        return {k: tuple(m if m == n else None for m, n in sizes) for k, sizes in pairs.items()}

    def _compare_mixed(self, trial: Trial, runs: Sequence[Side]) -> list[Side]:
        """Backends round 16-bit floats in different places, so each is held against its own result
        in full precision. It is a finding if one is far from that, where another is near."""
        full, away, failed = self._first.get(trials.MOVED, {}), [], []
        base, margins = next(iter(self._first[trial.name].values())), Margins(allowances.NEAR)
        for side in runs:
            if side.arrays is None and _NO_KERNEL.search(side.outcome.detail):
                what = f"{trial.name} on {side.target.label}"
                self._report.leave_out(what, f"it {error(side.outcome)}")
            elif side.arrays is None:
                failed += [side] * self._add(trial, base, side, [])
            elif side.target in full and (
                own := allowances.distances(full[side.target].arrays or {}, side.arrays)
            ):
                away.append((side, own))
        for side, own in away:
            for other, its in away:
                name = next(allowances.spoilt_by_precision(own, its), None)
                if name and other.arrays and side.arrays:
                    x, y = {name: other.arrays[name]}, {name: side.arrays[name]}
                    found = list(closeness.differences(x, y, margins))
                    self._add(trial, other, side, found, margins)
                    break
        return failed + [side for side, _ in away[1:]]

    def _follows(self, side: Side) -> bool:
        """Whether its values must differ, given what has been found on its target already."""
        is_eager = not MODES[side.mode].compiled or side.run == "eager"
        return any(
            one.target == side.target
            and not one.is_about_names
            and (
                one.is_eager
                or (not is_eager and one.is_compiled)
                or (one.trial == trials.AGAIN and side.mode in one.modes)
            )
            for one in self._report.findings
        )

    def _add(
        self,
        trial: Trial,
        left: Side | None,
        right: Side,
        found: list[Difference],
        margins: Margins | None = None,
    ) -> bool:
        """False if it is no finding, as it follows from an earlier one."""
        if any(x.target == right.target and x.is_about_names for x in self._report.findings):
            found = [one for one in found if one.aspect != "structure"]
            if not found and right.arrays is not None:
                return True
        names = [one for one in found if one.aspect == "structure"]
        is_new = trial.is_plain or (trial.name == trials.MOVED and names)
        if not is_new and self._follows(right):
            what = f"{trial.name} on {right.target.label}"
            self._report.leave_out(what, "it differs there already")
            return False
        # A gradient goes wrong at one weight, and is then wrong for all that come before it.
        found = names or (found[::-1] if trial.name == trials.GRADIENTS else found)
        base = (left.target, left.mode) if left else None
        ours = (left and left.arrays) or {}
        finding = Finding(right.target, [right.mode], base, run=right.run, writer=right.writer)
        # A script makes its call once, on one backend.
        if trial.name not in (*_SUFFIXES, trials.FIT) and not any(
            x.outcome.variant for x in (left, right) if x and MODES[x.mode].has_outputs
        ):
            finding.evidence = Evidence(trial.case, right.outcome, ours, margins, tuple(found[:1]))
        finding.error = "" if found else _fault(right)
        if right.arrays is None:
            finding.raised, finding.kind = right.outcome, advice.kind_of_error(right.outcome)
        if left and not trial.is_plain:
            self._explain(finding, trial, found, left.target)
        elif names:
            counts = str(len(ours)), str(len(right.arrays or {}))
            finding.differences = (Difference("outputs", *counts),)
        elif found:
            order = list(ours)
            finding.differences = tuple(
                dataclasses.replace(one, of="", output=order.index(one.of)) for one in found
            )
            kinds = (advice.kind_of_difference(one, right.mode) for one in found)
            finding.kind = next(filter(None, kinds), None)
        self._report.findings.append(finding)
        return True

    def _explain(
        self, finding: Finding, trial: Trial, found: Sequence[Difference], other: Target
    ) -> None:
        """Names the trial and the weights, and picks the advice."""
        paths = [self._facts.weight(one.of) for one in found]
        finding.trial, finding.weight = trial.name, next(filter(None, paths), None)
        finding.differences = tuple(
            dataclasses.replace(one, of=path or one.of)
            for one, path in zip(found, paths, strict=True)
        )
        both = other.backend, finding.target.backend
        finding.kind = finding.kind or advice.kind_of_trial(trial.name, found, finding.weight, both)
        loses_state = "rnn-state" in backends.named(both[1]).quirks and self._facts.has_stateful_rnn
        if (finding.kind, finding.modes) == ("state", ["predict_jit"]) and loses_state:
            finding.kind = "rnn-state"

    def _excuse(self, finding: Finding, runs: Sequence[Side]) -> bool:
        """Whether it comes of how Keras traces, which no user can mend. It is then left out."""
        target, backend = finding.target, backends.named(finding.target.backend)
        if finding.modes != ["traced"]:
            return False
        # specs/bugs/traced_dtype_follows_the_policy.yaml has this bug.
        found = {(x.aspect, x.left.removeprefix("b"), x.right) for x in finding.differences}
        if "traced-dtype" in backend.quirks and found == {("dtype", "float16", "float32")}:
            self._report.leave_out(f"the traced dtype on {target.label}", _WIDENED)
            return True
        # A table of positions needs a bound. If a symbolic call works, Keras need not trace it.
        works = {x.mode for x in runs if x.target == target and x.arrays is not None}
        is_past_the_end = backend.traces_by_running and _PAST_THE_END.search(finding.error)
        if works >= {"eager", "symbolic"} and (is_past_the_end or _TOO_LARGE.search(finding.error)):
            self._report.leave_out(f"traced on {target.label}", _UNBOUNDED)
            return True
        return False

    def _look_inside(self, trial: Trial, finding: Finding) -> None:
        """Names the first inner layer that differs."""
        able = {rank: mode for mode in finding.modes if (rank := MODES[mode].inner_results)}
        is_elsewhere = any(
            x.aspect == "structure" or x.of == finding.weight or not re.match("output|$", x.of)
            for x in finding.differences[:1]
        )
        has_parts = trial.forward and self._facts.plans.layer.parts
        if not (able and has_parts and (finding.base or finding.raised)) or is_elsewhere:
            return
        mode, (other, _) = MODES[able[min(able)]], finding.base or (finding.target, "")
        for depth in taps.DEPTHS:
            plan = Plan((trial.tapped(mode.name, depth).case,))
            (theirs,) = self._observe(plan, finding.target).outcomes
            if theirs.ending == "returned":
                break
        else:
            return
        eager = trial.tapped("eager", depth)
        ours, *nudged = map(taps.named, self._rerun(eager, [eager.case, *eager.nudged()], other))
        margins = self._margins_if_fixed(trial, other)
        margins = margins and dataclasses.replace(margins, nudged=nudged)
        fixed = self._fixed_sizes(eager, ours, taps.named) if mode.symbolic else None
        # The masks were handed out as results, so every mode that runs sees them.
        seen_as = mode if mode.symbolic else MODES["eager"]
        for key, name, result in taps.results(theirs):
            if result is None:
                finding.layer, finding.in_layer = name, "it raises"
                return
            x, y = {key: ours.get(key, result)}, {key: result}
            for difference in closeness.differences(x, y, margins, seen_as, fixed):
                finding.layer, finding.in_layer = name, cause(difference)
                finding.kind = finding.kind or advice.kind_of_difference(difference, mode.name)
                return


def _fault(side: Side) -> str:
    """What is wrong with a run, whatever the others gave."""
    if side.arrays is None:
        return error(side.outcome)
    if side.outcome.changed_inputs:
        return "it changes its input in place"
    strays = set(side.outcome.devices) - {side.target.device}
    return f"its result is on {min(strays)}" if strays else ""


def _merged(findings: Sequence[Finding]) -> list[Finding]:
    """One finding for all the modes that show the same."""
    merged: dict[object, Finding] = {}
    for one in findings:
        identity = one.target, one.against, one.run, one.error, *map(cause, one.differences)
        if (earlier := merged.setdefault(identity, one)) is not one:
            earlier.modes += one.modes
            earlier.kind = earlier.kind or one.kind
    return list(merged.values())
