"""Runs the trials on every target, and turns what differs into findings."""

from __future__ import annotations

import dataclasses
import re
import tempfile
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from backspec._judge.compare import Difference
from backspec._records import backends
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import Plan
from backspec_tools._check import (
    advice,
    allowances,
    closeness,
    findings,
    judging,
    sides,
    taps,
    trials,
)
from backspec_tools._check.allowances import Facts
from backspec_tools._check.closeness import Margins
from backspec_tools._check.findings import Evidence, Finding, Report
from backspec_tools._check.sides import Named, Side
from backspec_tools._check.trials import Trial, Trials
from backspec_tools._engine.targets import Target

Observe = Callable[[Plan, Target], Observation]
_UNFIXED = "it draws in a way that cannot be fixed"
_NO_STEP = "its gradient is zero, so its step may be mere rounding"
_SUFFIXES = {trials.FILE: ".keras", trials.WEIGHTS: ".weights.h5"}
# How torch, TensorFlow, and JAX or NumPy say that an op has no kernel for float16.
_NO_KERNEL = re.compile(
    r"not implemented for '(Complex)?Half'|Could not find device for node|No OpKernel"
    r"|of half is not in the list of allowed|[Uu]nsupported dtype:? float16|float16 is unsupported"
)


class Experiments:
    def __init__(self, report: Report, facts: Facts, observe: Observe) -> None:
        self._report, self._facts, self._observe = report, facts, observe
        self._first: dict[str, dict[Target, Side]] = {}  # Each target's first run of each trial.
        self._nudged: dict[tuple[str, Target], list[Named]] = {}

    def judge(self, trial: Trial, outcomes: Mapping[Target, Sequence[Outcome]]) -> None:
        """A target's first run is held against the first target's, and its others against it."""
        for target, runs in outcomes.items():
            for one in runs:
                self._report.note_lack(target, one, trial.name)
        by_target = {
            x: [side for one in own for side in sides.of(x, one)] for x, own in outcomes.items()
        }
        by_target = {target: own for target, own in by_target.items() if own}
        first = {target: own[0] for target, own in by_target.items() if own[0].arrays is not None}
        self._first[trial.name] = first
        base = next(iter(first.values()), None)
        if base is None:
            self._give_up(trial.name, [own[0].outcome for own in by_target.values()])
            return
        count = 0
        for target, own in by_target.items():
            for side in own:
                self._report.note_run(target, side.mode)
                against = base if side is own[0] else first.get(target, base)
                if side is not base and trial.name != trials.MIXED:
                    count += self._compare(trial, against, side) and not side.missed_compiler
        if trial.name == trials.MIXED:
            count = self._compare_mixed(trial, by_target)
        if count:
            self._conclude(trial.name, base)
        elif len(by_target) == 1:
            self._report.leave_out(trial.name, "it takes two backends", foreseen=True)
        else:
            self._report.leave_out(trial.name, "there are no two runs to compare")

    def exchange_files(self, made: Trials, tried: Mapping[str, Trial]) -> None:
        """Each target writes a file that the next one reads. A lone target reads its own."""
        if not self._first.get(trials.MOVED):
            self._report.leave_out(trials.FILE, "it runs on no backend with moved weights")
            return
        with tempfile.TemporaryDirectory(prefix="backspec-") as folder:
            for name in _SUFFIXES:
                if files := self._write(made, name, folder):
                    self._read(made, name, files, tried)
                # A whole model is made anew, so a lost weight that still has its first value does
                # not show there. Only the trainable ones have been moved off theirs.
                if files and not self._facts.has_frozen_weights:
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

    def _read(
        self, made: Trials, name: str, files: Mapping[Target, str], tried: Mapping[str, Trial]
    ) -> None:
        """A reader is held against its own result, so that only the file can be the cause."""
        targets, compared = list(files), {}
        for writer, reader in zip(targets, [*targets[1:], targets[0]], strict=True):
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
                    if self._compare(trial, own, side, tried[like]):
                        compared[like] = own
                if self._follows(own):
                    break
        if trials.MOVED in compared:
            self._conclude(name, compared[trials.MOVED])
        if trials.TRAINING in compared and self._is_random(trials.TRAINING):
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
            said = judging.error(worst) if worst.exception else f"ended in {judging.error(worst)}"
            self._report.leave_out(name, f"on every backend {subject} {said}")
            if worst.ending in ("crash", "timeout"):  # Nobody knows what the layer would have done.
                self._report.unavailable.append(f"{name} {said}")

    def _conclude(self, name: str, base: Side) -> None:
        """Once it has been compared with something."""
        arrays, report = base.arrays or {}, self._report
        if self._is_random(name):
            report.compared.append(f"shapes and dtypes in {name}")
            report.leave_out(f"values in {name}", _UNFIXED)
            return
        how = " with the same random draws on every backend" * (name == trials.TRAINING)
        report.compared.append(name + how)
        reasons = {key: sides.why_unreadable(x) for key, x in arrays.items()}
        if name == trials.COMPILE:
            ignored = self._margins(name, base).ignored
            reasons |= {k: _NO_STEP for k, x in ignored.items() if k in arrays and np.all(x)}
        for why in filter(None, dict.fromkeys(reasons.values())):
            first, *rest = (self._facts.weight(k) or k for k in reasons if reasons[k] == why)
            report.leave_out(first + f" and {len(rest)} more" * bool(rest) + f" in {name}", why)
        # One sample cannot show that an output depends on the input.
        outputs = [x for k, x in arrays.items() if k.startswith("output") and name != trials.ONE]
        report.is_empty &= all(map(self._facts.is_constant, outputs))

    def _is_random(self, name: str) -> bool:
        return self._facts.is_random[name in trials.IN_TRAINING]

    def _compare(self, trial: Trial, left: Side, right: Side, like: Trial | None = None) -> bool:
        """Whether it came to a verdict. `like` is the trial that gave `left`, if it is another."""
        assert left.arrays is not None
        if right.arrays is None:
            return self._add(trial, left, right, [])
        like, ours = like or trial, left.arrays
        if "mask" not in MODES[right.mode].shows:
            ours = {name: dataclasses.replace(x, mask=None) for name, x in ours.items()}
        margins = None if self._is_random(like.name) else self._margins(like.name, left)
        found = list(closeness.differences(ours, right.arrays, margins))
        # Measuring what rounding does takes two more runs, which most models never need.
        if margins and any(one.aspect == "values" for one in found) and not self._follows(right):
            margins = dataclasses.replace(margins, nudged=self._nudge(like, left.target))
            found = list(closeness.differences(ours, right.arrays, margins))
            if unstable := margins.unstable(ours):
                count = f"{len(unstable)} of {len(ours)} arrays in {trial.name}"
                self._report.leave_out(count, "rounding alone moves them by a quarter")
        return not found or self._add(trial, left, right, found, margins)

    def _margins(self, name: str, left: Side) -> Margins:
        own = self._first.get(trials.GRADIENTS, {}).get(left.target)
        return allowances.margins_for(name, self._facts, (own and own.arrays) or {})

    def _nudge(self, trial: Trial, target: Target) -> list[Named]:
        if (trial.name, target) not in self._nudged:
            outcomes = self._observe(trial.nudged(), target).outcomes
            first = (next(sides.of(target, one), None) for one in outcomes)
            self._nudged[trial.name, target] = [x.arrays for x in first if x and x.arrays]
        return self._nudged[trial.name, target]

    def _compare_mixed(self, trial: Trial, by_target: Mapping[Target, list[Side]]) -> int:
        """Backends round 16-bit floats in different places, so each is held against its own result
        in full precision. It is a finding if one is far from that, where another is near."""
        full, away = self._first.get(trials.MOVED, {}), {}
        base, count = next(iter(self._first[trial.name].values())), 0
        for target, (side,) in by_target.items():
            if side.arrays is None and _NO_KERNEL.search(side.outcome.detail):
                what = f"{trial.name} on {target.label}"
                self._report.leave_out(what, f"it {judging.error(side.outcome)}")
            elif side.arrays is None:
                count += self._add(trial, base, side, [])
            elif target in full and (
                own := allowances.distances(full[target].arrays or {}, side.arrays)
            ):
                away[target] = side, own
        for side, own in away.values():
            for other, its in away.values():
                names = list(allowances.spoilt_by_precision(own, its))
                if names and other.arrays and side.arrays:
                    picked = [{names[0]: one[names[0]]} for one in (other.arrays, side.arrays)]
                    margins = Margins(allowances.NEAR)
                    self._add(
                        trial,
                        other,
                        side,
                        list(closeness.differences(picked[0], picked[1], margins)),
                        margins,
                    )
                    break
        return count + max(len(away) - 1, 0)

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
        left: Side,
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
        if self._follows(right):
            is_new = trial.name == trials.MOVED and names
            if not is_new:
                what = f"{trial.name} on {right.target.label}"
                self._report.leave_out(what, "it differs there already")
                return False
        # A gradient goes wrong at one weight, and is then wrong for all that come before it.
        found = names or (found[::-1] if trial.name == trials.GRADIENTS else found)
        finding = Finding(
            right.target, [right.mode], (left.target, left.mode), trial=trial.name, run=right.run
        )
        finding.writer = right.writer
        # A script makes its call once, on one backend.
        if trial.name not in _SUFFIXES and not any(
            x.outcome.variant for x in (left, right) if MODES[x.mode].has_outputs
        ):
            finding.evidence = Evidence(
                trial.case, right.outcome, left.arrays or {}, margins, tuple(found[:1])
            )
        if right.arrays is None:
            finding.error, finding.raised = judging.error(right.outcome), right.outcome
            finding.kind = advice.kind_of_error(right.outcome)
        else:
            paths = [self._facts.weight(one.of) for one in found]
            finding.weight = next(filter(None, paths), None)
            finding.differences = tuple(
                dataclasses.replace(one, of=path or one.of)
                for one, path in zip(found, paths, strict=True)
            )
        both = left.target.backend, right.target.backend
        finding.kind = finding.kind or advice.kind_of_trial(trial.name, found, finding.weight, both)
        loses_state = right.mode == "predict_jit" and "rnn-state" in backends.named(both[1]).quirks
        if finding.kind == "state" and loses_state and self._facts.has_stateful_rnn:
            finding.kind = "rnn-state"
        self._report.findings.append(finding)
        if (
            trial.forward
            and self._facts.has_parts
            and not names
            and (not found or found[0].of.startswith("output"))
        ):
            self._look_inside(finding, trial, left, right)
        return True

    def _look_inside(self, finding: Finding, trial: Trial, left: Side, right: Side) -> None:
        for depth in taps.DEPTHS:
            eager = trial.listening("eager", depth)
            plan = Plan((eager.case, *eager.nudged().cases))
            (theirs,) = self._observe(
                Plan((trial.listening(right.mode, depth).case,)), right.target
            ).outcomes
            if theirs.ending != "returned":
                continue
            ours, *nudged = map(taps.named, self._observe(plan, left.target).outcomes)
            margins = dataclasses.replace(self._margins(trial.name, left), nudged=nudged)
            if first := taps.first_apart(ours, theirs, margins):
                finding.layer, difference = first
                finding.in_layer = findings.cause(difference) if difference else "it raises"
            return
