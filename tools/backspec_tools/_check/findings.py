"""What `check` found, as text and as rows."""

from __future__ import annotations

import dataclasses
import textwrap
from typing import Any

from backspec._judge import gaps, origins, text
from backspec._judge.compare import Difference
from backspec._records.contract import CaseContract, Contract, Expectation
from backspec._records.observation import PYTHON, Outcome
from backspec._records.plan import CasePlan
from backspec_tools._audit.findings import Audit
from backspec_tools._check.advice import ADVICE
from backspec_tools._check.closeness import Margins
from backspec_tools._check.sides import Named
from backspec_tools._engine import rows
from backspec_tools._engine.targets import Target

_CAUSES = {
    "outputs": "the number of outputs differs",
    "unknown size": "a size is unknown",
    "values": "values differ",
}
# There is no spec for a traceback to point into.
_NO_CASE = CaseContract("", "", 1, (), Expectation(), ())
_NO_SPEC = Contract("", "<backspec check>", "", ())


@dataclasses.dataclass(frozen=True)
class Evidence:
    """What a script needs to show a finding."""

    case: CasePlan
    outcome: Outcome
    others: Named  # The results that it was compared with.
    margins: Margins | None = None
    first: tuple[Difference, ...] = ()  # At most one. Its `of` is a key of `others`.


@dataclasses.dataclass
class Finding:
    target: Target
    modes: list[str]
    base: tuple[Target, str] | None  # The target and mode that it was compared with, if any.
    error: str = ""
    differences: tuple[Difference, ...] = ()
    kind: str | None = None  # A key of ADVICE.
    layer: str | None = None  # The first part that differs. Empty for the layer's own code.
    in_layer: str = ""
    trial: str = ""  # Empty for the plain call and `fit`.
    run: str = ""  # In a mode that makes two.
    weight: str | None = None  # The first that differs.
    evidence: Evidence | None = None
    writer: Target | None = None  # Of the file that it read.
    raised: Outcome | None = None  # The run behind `error`, if it gave no result.
    # The known bugs that it meets on only one of two releases, each with that release.
    explained_by: dict[str, str] = dataclasses.field(default_factory=dict)

    @property
    def other_release(self) -> Target | None:
        """What it was compared with, if that is the same backend on another Keras."""
        return self.base[0] if self.base and differ_in_release(self.base[0], self.target) else None

    @property
    def is_eager(self) -> bool:
        """Whether the layer's results differ even where nothing is compiled."""
        run = self.run if self.trial else ""  # A run of `fit` says nothing of the call alone.
        return "eager" in (*self.modes, run) or self.modes == ["train_eager"]

    @property
    def is_compiled(self) -> bool:
        return bool({"jit", "grad"} & set(self.modes))

    @property
    def is_about_names(self) -> bool:
        return self.kind == "structure"

    @property
    def advice(self) -> str | None:
        kind = self.kind or "values" * bool(self.differences)
        return ADVICE.get("release" if self.other_release else kind)

    @property
    def against(self) -> str:
        return f"{self.base[0].label} {self.base[1]}" if self.base else ""

    def describe(self, with_traceback: bool = False) -> str:
        head = f"{self.target.label}  {', '.join(self.modes)}"
        head += f" ({self.run})" * bool(self.run) + f", {self.trial}" * bool(self.trial)
        shown = self.differences[: 2 if self.trial else 4]
        causes = " and ".join(
            dict.fromkeys(map(cause, shown[:1] if self.trial else self.differences))
        )
        lines = [f"FAILS {head}: {self.error}" if self.error else f"DIFFERS {head}: {causes}"]
        lines += origin(self.raised, with_traceback) if self.raised else []
        here = f"{self.target.label} {'loaded' if self.writer else self.modes[0]}"
        width = max(len(self.against), len(here))
        for difference in shown:
            lines += [f"{difference.of}:"] * bool(
                difference.of and difference.aspect != "structure"
            )
            lines += [f"output {difference.output}:"] * bool(difference.output)
            lines += [
                f"{self.against:{width}}  {difference.left}",
                f"{here:{width}}  {difference.right}",
            ]
            lines += gaps.describe(difference.gap) if difference.gap else []
        if self.trial and (more := self.differences[len(shown) :]):
            lines.append(f"and {len(more)} more, which --json lists")
        if self.weight:
            where = ", counting back from the output" * (self.kind == "gradient")
            lines.append(f"first weight that differs{where}: {self.weight}")
        if self.error and self.against:
            lines.append(f"it works in {self.against}")
        if self.layer:
            lines.append(f"first layer that differs: {self.layer}: {self.in_layer}")
        elif self.layer == "":
            lines.append("its inner layers agree, so the cause is in its own `call`")
        for bug, release in self.explained_by.items():
            lines.append(f"known bug that may explain it: {bug}, met only on Keras {release}")
        if self.other_release and not self.explained_by:
            lines.append("no bug that backspec knows explains this difference between releases")
        lines += textwrap.wrap(f"advice: {self.advice}", 96) if self.advice else []
        return text.printable("\n  ".join(lines))

    def row(self) -> dict[str, Any]:
        backend, device = self.target.backend, self.target.device
        return {
            **{"backend": backend, "device": device, "modes": self.modes, "against": self.against},
            "error": self.error or None,
            "message": self.raised and origins.message(self.raised),
            "frame": self.raised and origins.frame(_NO_SPEC, self.raised),
            "traceback": self.raised and origins.traceback(_NO_SPEC, _NO_CASE, self.raised),
            "differences": list(map(rows.difference_row, self.differences)),
            "first_layer": self.layer,
            "kind": self.kind,
            "advice": self.advice,
            "trial": self.trial or None,
            "first_weight": self.weight,
            "keras": self.target.release or None,
            "explained_by": list(self.explained_by),
        }


@dataclasses.dataclass
class Report:
    bugs: Audit  # The known ones that the layer meets.
    releases: list[str] = dataclasses.field(default_factory=list)  # Of Keras.
    findings: list[Finding] = dataclasses.field(default_factory=list)
    notes: list[str] = dataclasses.field(default_factory=list)
    unavailable: list[str] = dataclasses.field(default_factory=list)
    ran: dict[str, list[str]] = dataclasses.field(default_factory=dict)  # Each target's modes.
    compared: list[str] = dataclasses.field(default_factory=list)
    not_compared: dict[str, str] = dataclasses.field(default_factory=dict)  # With the reason.
    # Those of `not_compared` that follow from what was asked for, and are no surprise.
    foreseen: set[str] = dataclasses.field(default_factory=set)
    is_empty: bool = True  # Until a value that depends on the input has been compared.

    def leave_out(self, what: str, why: str, foreseen: bool = False) -> None:
        self.not_compared[what] = why.partition("\n")[0]
        if foreseen:
            self.foreseen.add(what)

    def note_lack(self, target: Target, outcome: Outcome, trial: str = "") -> None:
        """For a run that the backend has no means for, or that went round the compiler."""
        what = f"{outcome.mode} on {target.label}"
        if outcome.ending == "unsupported":
            why = outcome.detail.replace(f"no {outcome.mode} mode", "no such mode")
            self.leave_out(what, why, foreseen=True)
        elif outcome.ending == "not-run" and outcome.detail not in self.unavailable:
            self.unavailable.append(outcome.detail)
        elif outcome.ending == "returned" and outcome.bypassed_compiler:
            self.leave_out(what + f" for {trial}" * bool(trial), "nothing was compiled")

    def note_run(self, target: Target, mode: str) -> None:
        if mode not in (modes := self.ran.setdefault(target.label, [])):
            modes.append(mode)

    def summary(self) -> str:
        runs = sum(map(len, self.ran.values()))
        count = len(self.findings)
        verdict = f"{count} finding{'s' * (count > 1)}" if count else "no difference"
        verdict = "nothing that matters was compared" if self.is_empty and not count else verdict
        verdict = "incomplete" if self.unavailable and not count else verdict
        said = f"check: {verdict} in {runs} runs on {', '.join(self.ran) or 'no backend'}"
        said += f" with Keras {' and '.join(self.releases)}" * bool(self.releases)
        if met := sum(not one.is_accepted for one in self.bugs.findings):
            said += f". It meets {met} known bug{'s' * (met > 1)}"
        by_reason: dict[str, list[str]] = {}
        for what, why in self.not_compared.items():
            by_reason.setdefault(why, []).append(what)
        left_out = "; ".join(f"{', '.join(own)} ({why})" for why, own in by_reason.items())
        compared = ", ".join(self.compared) or "nothing"
        return text.printable(
            f"{said}. Compared: {compared}. Not compared: {left_out or 'nothing else'}."
        )


def differ_in_release(one: Target, other: Target) -> bool:
    """And in nothing else."""
    return (one.backend, one.device) == (other.backend, other.device) and one != other


def error(outcome: Outcome) -> str:
    if outcome.exception:
        return f"raised {text.exception(outcome)}"
    return f"{outcome.ending}: {outcome.detail}"


def origin(outcome: Outcome, with_traceback: bool = False) -> list[str]:
    """The frame that an exception came from, and its whole message."""
    found = outcome.origin
    if found and found.frame and found.frame.file == PYTHON:  # That is check's own code.
        outcome = dataclasses.replace(outcome, origin=dataclasses.replace(found, frame=None))
    return origins.details(_NO_SPEC, _NO_CASE, outcome, with_traceback)


def cause(difference: Difference) -> str:
    if difference.aspect == "mask" and "no mask" in (difference.left, difference.right):
        return "the mask is lost" if difference.right == "no mask" else "there is a mask"
    said = _CAUSES.get(difference.aspect, f"the {difference.aspect} differs")
    gap = difference.gap
    return f"{said} at {gap.count} of {gap.size} positions" if gap else said


def unless_unrun(outcome: Outcome) -> Outcome:
    """A package that the user's code imports and the toolchain lacks is no finding."""
    why = origins.missing_package(_NO_SPEC, _NO_CASE, outcome)
    return Outcome(outcome.case, outcome.mode, "not-run", why) if why else outcome
