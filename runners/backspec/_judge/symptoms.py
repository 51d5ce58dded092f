"""What a known bug does. A pin holds it to that, so that a second bug cannot hide behind it."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from backspec._judge import checks, pairs, text, tolerances
from backspec._judge.verdict import Verdict
from backspec._records.contract import (
    BESIDE_OUTPUTS,
    Baseline,
    CaseContract,
    Pin,
    Scale,
    Symptom,
    Tolerance,
    file_of,
)

# Addresses, hashes, paths, and the numbers that Keras and the compilers give to names.
_VARYING = re.compile(
    r"0x[0-9a-f]{6,}|(?<==)\d{15,}|(?<![\w/])(/[\w.+@-]+){2,}(:\d+)?|(?<=[A-Za-z])(_\d+)+\b"
)
_WORDS = re.compile(r"'?\b[A-Za-z]\w*'?(, '?[A-Za-z]\w*'?)+")
_EXCEPTION = re.compile(r"\w+: ")
_KERNEL = re.compile(r'"\w+"(?= not implemented for)')  # As torch names it.
_MOST_VALUES = 200  # Of more than these, a pin holds this many weighted sums.


def of_verdict(verdict: Verdict, only_failures: bool = False) -> list[Symptom]:
    found, counts = [], collections.Counter[str]()
    is_unstable = any(bug.is_unstable for bug in verdict.bugs)
    for part in verdict.parts:
        unchecked = () if only_failures else _left_unchecked(part)
        for symptom in [*map(checks.symptom_of, part.failures), *unchecked]:
            of = prefix(part.case) + symptom.of
            counts[of] += 1
            says = _steady(symptom.says)
            found.append(
                Symptom(
                    of if counts[of] == 1 else f"{of} ({counts[of]})",
                    says.partition(": ")[0] if is_unstable else says,
                    symptom.at,
                    None if is_unstable or symptom.gives is None else _real(symptom.gives),
                    _steady(symptom.headline),
                )
            )
    return found


def prefix(part: CaseContract) -> str:
    """Of each symptom in that step."""
    return f"step {part.step}, " if part.step else ""


def _steady(says: str) -> str:
    return text.shortened(_VARYING.sub("", says.partition("\n")[0]).strip())


def _real(values: np.ndarray) -> np.ndarray:
    return np.stack([values.real, values.imag], -1).ravel() if values.dtype.kind == "c" else values


def _left_unchecked(part: Verdict) -> Iterator[Symptom]:
    """What the contract cannot check because of the bug, or what only the diff would."""
    open_aspects = part.terms.left_to_diff
    is_unread = bool({"raises", "outputs", "properties"} & set(part.failed))
    # An entry excuses all variables or logs in the diff, also those that the contract leaves open.
    excused = open_aspects | (
        set(part.failed) & set(part.case.compare) if part.mode.trains else set()
    )
    for aspect in sorted(excused & set(BESIDE_OUTPUTS)):
        for name, got in pairs.left_behind(aspect, part).items():
            if got and name.key not in getattr(part.terms.expect, aspect):
                yield checks.whole(f"{aspect}: {name.title}", got)
    for name, got in part.observed.items():
        if name.kind == "mask" and "mask" in open_aspects:
            of = f"mask: {name.title}"
            yield checks.whole(of, got) if got else Symptom(of, "no mask")
        elif (
            name.kind == "output"
            and got
            and (is_unread or open_aspects - {"mask", *BESIDE_OUTPUTS})
        ):
            symptom = checks.whole(f"result: {name.title}", got)
            yield (
                symptom
                if is_unread or open_aspects & {"values", "shape"}
                else replace(symptom, gives=None)
            )


def file_with_pins(verdict: Verdict) -> str:
    """That of the last entry in force. Its pins set those of the other files aside."""
    in_force = verdict.bugs
    return next((file_of(x.source) for x in reversed(verdict.case.known) if x in in_force), "")


def pins_of(verdict: Verdict) -> list[Pin]:
    """A device's own come before its backend's."""
    file = file_with_pins(verdict)
    own = [
        pin
        for pin in verdict.case.pins
        if verdict.outcome.mode in pin.modes and file_of(pin.source) == file
    ]
    on_device = [pin for pin in own if verdict.target in pin.targets]
    return on_device or [pin for pin in own if verdict.observation.backend in pin.targets]


def change_from_pins(verdict: Verdict) -> str | None:
    if not (pins := pins_of(verdict)):
        return None
    now = of_verdict(verdict)
    if _are_from_another_device(pins, verdict):
        kept = ((pin, _on_any_device(pin.symptom, verdict.case)) for pin in pins)
        pins = [replace(pin, symptom=symptom) for pin, symptom in kept]
        now = [_on_any_device(symptom, verdict.case) for symptom in now]
    return first_change(pins, now)


def _are_from_another_device(pins: Sequence[Pin], verdict: Verdict) -> bool:
    if verdict.observation.device == "cpu":
        return False
    if pins[0].source.startswith(Baseline.PREFIX):
        return any(bug.is_optional for bug in verdict.bugs)
    return verdict.target not in pins[0].targets


def _on_any_device(symptom: Symptom, case: CaseContract) -> Symptom:
    """Without the name of a kernel, or numbers that come from the device's own generator."""
    if _EXCEPTION.match(symptom.says):
        says, headline = (_KERNEL.sub("", said) for said in (symptom.says, symptom.headline))
        return replace(symptom, says=says, headline=headline)
    is_drawn = symptom.gives is not None or symptom.at is not None or "properties" in symptom.of
    if case.draws and is_drawn:
        return Symptom(symptom.of, "" if "properties" in symptom.of else symptom.says)
    return symptom


def condensed(symptom: Symptom) -> Symptom:
    """As a pin holds it."""
    return symptom if symptom.gives is None else replace(symptom, gives=_sums(symptom.gives))


def first_change(pins: Sequence[Pin], symptoms: Sequence[Symptom]) -> str | None:
    now = {symptom.of: symptom for symptom in symptoms}
    for pin in pins:
        if pin.symptom.of not in now:
            return f"{pin.source} pins `{pin.symptom.of}`, which no longer fails"
        if change := _change(pin.symptom, now.pop(pin.symptom.of)):
            return f"{pin.source} pins `{pin.symptom.of}`, {change}"
    return next((f"`{of}` fails too, and {pins[0].source} does not pin it" for of in now), None)


def _change(then: Symptom, now: Symptom) -> str | None:
    if _in_any_order(then.says) not in map(_in_any_order, (now.says, now.headline or now.says)):
        return f"as {then.says!r}, and now it is {now.says!r}"
    if (then.at is None) != (now.at is None):
        return "which fails in another way now"
    if then.at is not None and now.at is not None:
        if len(more := np.setdiff1d(now.at, then.at)):
            return f"and now it is wrong at {text.values(more)} too"
        # A value that varies may be right by chance.
        if now.gives is not None and len(fewer := np.setdiff1d(then.at, now.at)):
            return f"and now it is right at {text.values(fewer)}"
    if now.gives is None:
        return None
    if then.gives is None:
        return "with no values, although no entry says `unstable: true`"
    sums, dtype = _sums(now.gives), now.says.partition(" ")[0]
    if sums.shape != then.gives.shape or _mismatches(then.gives, now.gives, dtype).any():
        return f"with the values {text.values(then.gives)}, and now they are {text.values(sums)}"
    return None


def _in_any_order(says: str) -> str:
    """A message may list the members of a set, whose order varies from run to run."""
    return _WORDS.sub(lambda found: ", ".join(sorted(found[0].split(", "))), says)


def _mismatches(pinned: np.ndarray, values: np.ndarray, dtype: str) -> np.ndarray:
    """At the dtype's default tolerance. A sum has that of all its terms."""
    if values.size > _MOST_VALUES and values.dtype.kind != "U":
        rtol, atol = tolerances.margins(dtype)
        allowed = _sums(rtol * abs(np.nan_to_num(values * 1.0, posinf=0, neginf=0)) + atol)
        return tolerances.mismatches(pinned, _sums(values), "float64", Tolerance(1e-8, allowed))
    sizes = abs(pinned[np.isfinite(pinned)]) if pinned.dtype.kind in "fc" else np.zeros(0)
    return tolerances.mismatches(
        pinned, values, dtype, Tolerance(scale=Scale(float(sizes.max(initial=0))))
    )


def _sums(values: np.ndarray) -> np.ndarray:
    if values.size <= _MOST_VALUES or values.dtype.kind == "U":
        return values
    # Each weight is another, so that values which change places are noticed.
    weights = 1 + np.arange(values.size) * 0.618034 % 1
    starts = np.linspace(0, values.size, _MOST_VALUES, endpoint=False).astype(int)
    with np.errstate(all="ignore"):
        return np.asarray(np.add.reduceat(values * weights, starts))
