"""What `check` found, as text and as rows."""

from __future__ import annotations

import dataclasses
import textwrap
from typing import Any

from backspec._judge import gaps, text
from backspec._judge.compare import Difference
from backspec_tools._check.advice import ADVICE
from backspec_tools._engine import rows
from backspec_tools._engine.targets import Target

_CAUSES = {
    "outputs": "the number of outputs differs",
    "unknown size": "a size is unknown",
    "values": "values differ",
}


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

    @property
    def against(self) -> str:
        return f"{self.base[0].label} {self.base[1]}" if self.base else ""

    def describe(self) -> str:
        head = f"{self.target.label}  {', '.join(self.modes)}"
        causes = " and ".join(dict.fromkeys(map(cause, self.differences)))
        lines = [f"FAILS {head}: {self.error}" if self.error else f"DIFFERS {head}: {causes}"]
        here = f"{self.target.label} {self.modes[0]}"
        width = max(len(self.against), len(here))
        for difference in self.differences[:4]:
            lines += [f"output {difference.output}:"] * bool(difference.output)
            lines += [
                f"{self.against:{width}}  {difference.left}",
                f"{here:{width}}  {difference.right}",
            ]
            lines += gaps.describe(difference.gap) if difference.gap else []
        if self.error and self.against:
            lines.append(f"it works in {self.against}")
        if self.layer:
            lines.append(f"first layer that differs: {self.layer}: {self.in_layer}")
        elif self.layer == "":
            lines.append("its inner layers agree, so the cause is in its own `call`")
        lines += textwrap.wrap(f"advice: {ADVICE[self.kind]}", 96) if self.kind else []
        return text.printable("\n  ".join(lines))

    def row(self) -> dict[str, Any]:
        backend, device = self.target.backend, self.target.device
        return {
            **{"backend": backend, "device": device, "modes": self.modes, "against": self.against},
            "error": self.error or None,
            "differences": list(map(rows.difference_row, self.differences)),
            "first_layer": self.layer,
            "kind": self.kind,
            "advice": ADVICE.get(self.kind or ""),
        }


@dataclasses.dataclass
class Report:
    findings: list[Finding] = dataclasses.field(default_factory=list)
    notes: list[str] = dataclasses.field(default_factory=list)  # What the check could not show.
    unavailable: list[str] = dataclasses.field(default_factory=list)
    ran: dict[str, list[str]] = dataclasses.field(default_factory=dict)  # Each target's modes.

    def summary(self) -> str:
        runs = sum(map(len, self.ran.values()))
        count = len(self.findings)
        verdict = f"{count} finding{'s' * (count > 1)}" if count else "no difference"
        return f"check: {verdict} in {runs} runs on {', '.join(self.ran) or 'no backend'}"


def cause(difference: Difference) -> str:
    if difference.aspect == "mask" and "no mask" in (difference.left, difference.right):
        return "the mask is lost" if difference.right == "no mask" else "there is a mask"
    said = _CAUSES.get(difference.aspect, f"the {difference.aspect} differs")
    gap = difference.gap
    return f"{said} at {gap.count} of {gap.size} positions" if gap else said
