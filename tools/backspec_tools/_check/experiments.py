"""Runs the trials on every target, and turns what differs into findings."""

from __future__ import annotations

import dataclasses
import tempfile
from collections.abc import Callable, Mapping, Sequence

from backspec._judge.compare import Difference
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


class Experiments:
    def __init__(self, report: Report, facts: Facts, observe: Observe) -> None:
        self._report, self._facts, self._observe = report, facts, observe
        self._first: dict[str, dict[Target, Side]] = {}  # Each target's first run of each trial.
        self._nudged: dict[tuple[str, Target], list[Named]] = {}
        self.has_varying_output = False

    def judge(self, trial: Trial, outcomes: Mapping[Target, Sequence[Outcome]]) -> None:
        """A target's first run is held against the first target's, and its others against it."""
        by_target = {
            x: [side for one in own for side in sides.of(x, one)] for x, own in outcomes.items()
        }
        by_target = {target: own for target, own in by_target.items() if own}
        first = {target: own[0] for target, own in by_target.items() if own[0].arrays is not None}
        self._first[trial.name] = first
        base = next(iter(first.values()), None)
        if base is None:
            failed = [own[0].outcome for own in by_target.values()]
            why = f"on every backend it {judging.error(failed[0])}" if failed else "no backend can"
            self._report.not_compared[trial.name] = why.partition("\n")[0]
            return
        count = 0
        for target, own in by_target.items():
            for side in own:
                self._report.note_run(target, side.mode)
                against = base if side is own[0] else first.get(target, base)
                count += side is not base
                if side is not base and trial.name != trials.MIXED:
                    self._compare(trial, against, side)
            if idle := [
                x.mode for x in own if x.arrays is not None and x.outcome.bypassed_compiler
            ]:
                self._report.notes.append(
                    f"{target.label}: nothing was compiled in {idle[0]}, for {trial.name}"
                )
        if trial.name == trials.MIXED:
            count = self._compare_mixed(trial, by_target)
        self._conclude(trial, base, count)

    def exchange_files(self, made: Trials, moved: Trial | None) -> None:
        """Each target writes a file that the next one reads."""
        first = self._first.get(trials.MOVED, {})
        if len(first) < 2 or moved is None:
            self._report.not_compared[trials.FILE] = "it takes two backends"
            return
        with tempfile.TemporaryDirectory(prefix="backspec-") as folder:
            written = {
                target: self._observe(made.writing(f"{folder}/{n}"), target).outcomes[0]
                for n, target in enumerate(first)
            }
            able = [target for target, one in written.items() if one.ending == "returned"]
            if not able:
                why = judging.error(next(iter(written.values()))).partition("\n")[0]
                self._report.not_compared[trials.FILE] = f"on every backend, saving {why}"
                return
            for writer, reader in zip(first, [*list(first)[1:], next(iter(first))], strict=True):
                if writer not in able:
                    self._add(
                        made.reading(""), first[able[0]], Side(writer, written[writer], None), []
                    )
                    continue
                trial = made.reading(str(written[writer].outputs[0].values))
                for side in sides.of(
                    reader, self._observe(Plan((trial.case,)), reader).outcomes[0]
                ):
                    # Against the reader's own result, so that only the file can be the cause.
                    outputs = {
                        k: x
                        for k, x in (first[reader].arrays or {}).items()
                        if k.startswith("output")
                    }
                    side = dataclasses.replace(side, run=f"from {writer.label}")
                    self._compare(
                        trial, dataclasses.replace(first[reader], arrays=outputs), side, moved
                    )
        self._report.compared.append(trials.FILE)

    def _conclude(self, trial: Trial, base: Side, count: int) -> None:
        assert base.arrays is not None
        # One sample cannot show that an output depends on the input.
        outputs = [
            x for k, x in base.arrays.items() if k.startswith("output") and trial.name != trials.ONE
        ]
        if not count:
            self._report.not_compared[trial.name] = "it takes two backends"
        elif self._is_random(trial):
            self._report.not_compared[f"values in {trial.name}"] = (
                "it draws in a way that cannot be fixed"
            )
        else:
            how = " with the same random draws on every backend" * (trial.name == trials.TRAINING)
            self._report.compared.append(trial.name + how)
            self.has_varying_output |= not all(map(self._facts.is_constant, outputs))

    def _is_random(self, trial: Trial) -> bool:
        return self._facts.is_random[
            trial.name in (trials.TRAINING, trials.GRADIENTS, trials.COMPILE)
        ]

    def _compare(
        self, trial: Trial, left: Side, right: Side, noise_of: Trial | None = None
    ) -> None:
        assert left.arrays is not None
        if right.arrays is None:
            self._add(trial, left, right, [])
            return
        margins = None if self._is_random(trial) else self._margins(trial, left)
        found = list(closeness.differences(left.arrays, right.arrays, margins))
        # Measuring what rounding does takes two more runs, which most models never need.
        if margins and any(one.aspect == "values" for one in found) and not self._follows(right):
            margins = dataclasses.replace(
                margins, nudged=self._nudge(noise_of or trial, left.target)
            )
            found = list(closeness.differences(left.arrays, right.arrays, margins))
            if unstable := margins.unstable(left.arrays):
                count = f"{len(unstable)} of {len(left.arrays)} arrays in {trial.name}"
                self._report.not_compared[count] = "rounding alone moves them by a quarter"
        if found:
            self._add(trial, left, right, found, margins)

    def _margins(self, trial: Trial, left: Side) -> Margins:
        own = self._first.get(trials.GRADIENTS, {}).get(left.target)
        return allowances.margins_for(trial.name, self._facts, (own and own.arrays) or {})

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
        for target, (side,) in by_target.items():
            if side.arrays is None:
                why = judging.error(side.outcome).partition("\n")[0]
                self._report.not_compared[f"{trial.name} on {target.label}"] = why
            elif target in full:
                away[target] = side, allowances.distances(full[target].arrays or {}, side.arrays)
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
        return len(away) - 1 if away else 0

    def _follows(self, side: Side) -> bool:
        """Whether its values must differ, given what has been found on its target already."""
        is_eager = not MODES[side.mode].compiled or side.run == "eager"
        return any(
            one.target == side.target
            and not one.is_about_names
            and (one.is_eager or (not is_eager and one.is_compiled))
            for one in self._report.findings
        )

    def _add(
        self,
        trial: Trial,
        left: Side,
        right: Side,
        found: list[Difference],
        margins: Margins | None = None,
    ) -> None:
        if any(x.target == right.target and x.is_about_names for x in self._report.findings):
            found = [one for one in found if one.aspect != "structure"]
            if not found and right.arrays is not None:
                return
        names = [one for one in found if one.aspect == "structure"]
        if self._follows(right):
            is_new = trial.name == trials.MOVED and names
            if not is_new:
                self._report.not_compared[f"{trial.name} on {right.target.label}"] = (
                    "it differs there already"
                )
                return
        # A gradient goes wrong at one weight, and is then wrong for all that come before it.
        found = names or (found[::-1] if trial.name == trials.GRADIENTS else found)
        finding = Finding(
            right.target, [right.mode], (left.target, left.mode), trial=trial.name, run=right.run
        )
        finding.evidence = Evidence(
            trial.case, right.outcome, left.arrays or {}, margins, tuple(found[:1])
        )
        if right.arrays is None:
            finding.error, finding.kind = (
                judging.error(right.outcome),
                advice.kind_of_error(right.outcome),
            )
        else:
            paths = [self._facts.weight(one.of) for one in found]
            finding.weight = next(filter(None, paths), None)
            finding.differences = tuple(
                dataclasses.replace(one, of=path or one.of)
                for one, path in zip(found, paths, strict=True)
            )
        backends = left.target.backend, right.target.backend
        finding.kind = finding.kind or advice.kind_of_trial(
            trial.name, found, finding.weight, backends
        )
        self._report.findings.append(finding)
        if (
            trial.forward
            and self._facts.has_parts
            and not names
            and (not found or found[0].of.startswith("output"))
        ):
            self._look_inside(finding, trial, left, right)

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
            margins = dataclasses.replace(self._margins(trial, left), nudged=nudged)
            if first := taps.first_apart(ours, theirs, margins):
                finding.layer, difference = first
                finding.in_layer = findings.cause(difference) if difference else "it raises"
            return
