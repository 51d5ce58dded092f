"""Makes the contract of a law's case: what is kept of the origin's, and what the law adds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from backspec._records.contract import (
    OF_OUTPUTS,
    ByDesign,
    CaseContract,
    Clauses,
    Expectation,
    Scale,
)
from backspec._records.plan import CasePlan
from backspec._spec import cases, conditions, traits
from backspec._spec.errors import SpecError
from backspec._spec.expectations import ExpectationCompiler
from backspec._spec.laws import files
from backspec._spec.laws.files import Law
from backspec._spec.laws.origins import Origin
from backspec._spec.plans import Materials

REFERENCE = "reference"
Facts = dict[str, Any]


class Unfit(Exception):
    """Nothing says what the changed case must give, so the law tries another origin."""


def contract(law: Law, origin: Origin, plan: CasePlan, facts: Facts) -> CaseContract:
    old, text = origin.contract, law.text
    parts = [
        replace(
            part,
            name=plan.name,
            call=call,
            modes=plan.modes,
            expect=_kept(part.expect, law),
            compare=tuple(text.compare or (x for x in part.compare if x in text.keeps)),
            unknown_sizes=any(None in one.shape for one in plan.inputs.values()),
            by_design=tuple(_kept_entries(part, law)),
            masking=(),
            steps=(),
            has_masked_integers=False,
            across=text.across or "",
            lines={},
            may_give_arrays=not traits.gives_tensors(call, plan),
            law=text.title,
        )
        for part, call in zip(old.parts, plan.calls, strict=True)
    ]
    last = _with_new_values(law, origin, plan, parts[-1]) if text.values else parts[-1]
    parts[-1] = _with_own(law, origin, last, facts)
    return replace(parts[-1], steps=tuple(parts) if old.steps else (), step="")


def _for_each_output(expect: Expectation, change: Callable[[Clauses], Clauses]) -> Expectation:
    outputs = expect.outputs and tuple(map(change, expect.outputs))
    return replace(expect, every=change(expect.every), outputs=outputs)


def _kept(expect: Expectation, law: Law) -> Expectation:
    keeps = law.text.keeps

    def kept(one: Clauses) -> Clauses:
        if one.only_unmasked and one.mask and "values" in keeps and "mask" not in keeps:
            raise Unfit
        # A written shape is about the origin's inputs. Values imply one.
        is_new = law.text.change.inputs or "symbolic" not in law.text.modes
        shape = None if is_new else one.shape
        if "values" not in keeps and one.values is not None:
            shape = one.values.shape
        own: dict[str, Any] = {key: None for key in OF_OUTPUTS if key not in keeps}
        return replace(one, **{"shape": shape, **own})

    return replace(
        _for_each_output(expect, kept) if keeps else Expectation(),
        raises=expect.raises,
        grad={},
        derivatives={},
        state=expect.state if "state" in keeps else {},
        logs=expect.logs if "logs" in keeps else {},
        properties=expect.properties if "values" in keeps and not law.text.values else None,
        unsupported=expect.unsupported,
    )


def _kept_entries(part: CaseContract, law: Law) -> list[ByDesign]:
    """The origin's differences by design, as far as they are about what the law keeps."""
    found = []
    for entry in part.by_design:
        expect = _kept(entry.expect, law)
        modes = entry.when.modes
        if modes and "eager" in modes:  # The law's other modes that compute do so eagerly.
            modes = tuple(dict.fromkeys([*modes, *(x for x in law.text.modes if x != "symbolic")]))
        has_mode = set(modes or law.text.modes) & set(law.text.modes)
        says = expect.stated() or expect.device or expect.every.tolerance
        if has_mode and not law.text.across and says:
            if law.text.values and "values" in expect.stated():
                raise Unfit
            found.append(replace(entry, when=replace(entry.when, modes=modes), expect=expect))
    return found


def _with_new_values(law: Law, origin: Origin, plan: CasePlan, last: CaseContract) -> CaseContract:
    """From the spec's reference on the new inputs. Where the law says what that must be, it is the
    reference that shows whether the law is true of this symbol."""
    materials = Materials(origin.materials.inputs | plan.inputs, origin.materials.weights)
    scope, reference = materials.scope(origin.case), origin.case.expect.get(REFERENCE)
    if reference is None or plan.earlier_calls:
        raise Unfit
    try:
        result = scope.evaluate(*reference)
    except SpecError:
        raise Unfit from None
    found = result if isinstance(result, list) else [result]
    if len(found) != len(origin.clauses):
        raise Unfit
    for old, new in zip(origin.facts["outputs"], found, strict=True):
        if law.text.values != REFERENCE:
            wanted = np.asarray(files.evaluate(law.text.values or "", {"it": old}))
            if new.shape != wanted.shape or not _is_close(new, wanted):
                raise Unfit
    scales: list[Scale] = [scope.scale(new, reference, n) for n, new in enumerate(found)]
    # Values that are a part of the origin's keep its tolerance.
    clauses = [
        replace(one, values=new, scale=scale if law.text.values == REFERENCE else one.scale)
        for one, new, scale in zip(
            last.expect.outputs or [last.expect.every], found, scales, strict=True
        )
    ]
    if last.expect.outputs:
        return replace(last, expect=replace(last.expect, outputs=tuple(clauses)))
    return replace(last, expect=replace(last.expect, every=clauses[0]))


def _is_close(one: np.ndarray, other: np.ndarray) -> bool:
    if "U" in (one.dtype.kind, other.dtype.kind):
        return np.array_equal(one, other)
    return np.allclose(one, other, rtol=1e-9, atol=1e-12, equal_nan=True)


def _with_own(law: Law, origin: Origin, last: CaseContract, facts: Facts) -> CaseContract:
    """The law's `expect` and `except`, in which `first` is the subject's first tensor."""
    text = law.text
    point = {key: facts[key] for key in ("name", *text.each)}
    case = replace(origin.case, point=point, params={}, defined={}, steps=(), settings={})
    materials = Materials({"first": facts["first"]} if facts["first"] else {}, {})
    compiler = ExpectationCompiler(case, materials)
    expect = compiler.compile(cases.written_keys(text.expect, law.place / "expect"))
    if text.keeps:
        expect = replace(last.expect, or_raises=expect.or_raises or last.expect.or_raises)
    entries = [cases.Written(x, law.place / "except" / n) for n, x in enumerate(text.except_)]
    by_design = (
        ByDesign(
            conditions.condition(entry.when),
            compiler.compile(cases.written_keys(entry.expect, place / "expect")),
            entry.because,
        )
        for entry, place in conditions.Matcher().select(entries, case, last.modes)
    )
    return replace(last, expect=expect, by_design=(*last.by_design, *by_design))
