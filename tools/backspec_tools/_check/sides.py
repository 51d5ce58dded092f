"""One run of a trial on one target, as named arrays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from backspec._records.modes import MODES
from backspec._records.observation import Outcome, Output
from backspec._records.plan import WEIGHTED
from backspec_tools._engine.targets import Target

Named = dict[str, Output]


@dataclass(frozen=True)
class Side:
    target: Target
    outcome: Outcome
    arrays: Named | None  # None if it gave no result.
    run: str = ""  # In a mode that makes two.
    writer: Target | None = None  # Of the file that it read.

    @property
    def mode(self) -> str:
        return self.outcome.mode

    @property
    def missed_compiler(self) -> bool:
        return self.arrays is not None and self.outcome.bypassed_compiler and self.run != "eager"


def of(target: Target, outcome: Outcome, is_plain: bool = False) -> Iterator[Side]:
    """None for a mode that the backend lacks, and one for each run of `grad`. If the call was run
    again from the same weights and gave something else, that later result is the side."""
    if outcome.ending in ("unsupported", "not-run"):
        return
    if is_plain:
        yield from _by_position(target, outcome)
        return
    if MODES[outcome.mode].has_outputs:
        again = next((x for x in outcome.others if not _is_same(x, outcome)), None)
        shown = replace(again or outcome, bypassed_compiler=outcome.bypassed_compiler)
        names, values = shown.outputs[::2], shown.outputs[1::2]
        arrays = {str(name.values): value for name, value in zip(names, values, strict=True)}
        yield Side(target, shown, arrays if shown.ending == "returned" else None)
        return
    attempts = (outcome, *outcome.others)
    for run in MODES[outcome.mode].runs:
        if failed := [x for x in attempts if x.ending != "returned" and x.run in (run, "")]:
            yield Side(target, failed[0], None, run)
        elif found := [one for one in attempts if run in one.gradients]:
            # A plain sum has no gradient behind a softmax.
            best = max(found, key=lambda one: one.variant == WEIGHTED)
            yield Side(target, outcome, best.gradients[run], run)


def _by_position(target: Target, outcome: Outcome) -> Iterator[Side]:
    if outcome.ending != "returned":
        yield Side(target, outcome, None)
    elif MODES[outcome.mode].has_outputs:
        yield Side(target, outcome, {f"output {n}": x for n, x in enumerate(outcome.outputs)})
    else:  # `fit` gives the variables after each of its runs.
        for run in MODES[outcome.mode].runs:
            held = (x.value for x in outcome.state.get(run, ()) if "seed" not in x.name)
            yield Side(target, outcome, {f"variable {n}": x for n, x in enumerate(held)}, run)


def _is_same(one: Outcome, other: Outcome) -> bool:
    def contents(outcome: Outcome) -> list[bytes | None]:
        return [None if x.values is None else x.values.tobytes() for x in outcome.outputs]

    return one.ending == other.ending and contents(one) == contents(other)


def without_names(side: Side) -> Side:
    """Releases spell a weight's path differently, and no file depends on that."""
    arrays = side.arrays and {k: x for k, x in side.arrays.items() if not k.startswith("name of")}
    return replace(side, arrays=arrays)


def why_unreadable(output: Output) -> str | None:
    """Why two sides that agree on it have not shown the same numbers."""
    values = output.values
    if values is None:
        return None if output.dtype == "NoneType" else f"check cannot read `{output.dtype}`"
    is_nan = values.size and values.dtype.kind == "f" and np.isnan(values).all()
    return "it is nothing but NaN" if is_nan else None
