"""Compiles a spec file into its plan and its contract."""

from __future__ import annotations

from pathlib import Path, PurePath

from backspec._records import modes
from backspec._records.contract import ByDesign, CaseContract, Contract
from backspec._records.plan import CasePlan, Plan
from backspec._spec import cases, conditions, model, plans, validation
from backspec._spec.expectations import compile_expectation
from backspec._spec.references import Scope


def compile_spec(path: Path, shown_as: str | None = None) -> tuple[Plan, Contract]:
    """Raises SpecError if the spec is bad. `shown_as` is the path that messages give."""
    shown_as = shown_as or str(path)
    spec, root = validation.load(model.Spec, path, shown_as)
    matcher = conditions.Matcher()
    compiled: dict[str, tuple[CasePlan, CaseContract]] = {}
    for case in cases.expand(spec, root):
        if case.name in compiled:
            raise case.place.error(f"two cases are named {case.name}")
        compiled[case.name] = _compile_case(case, matcher, spec.since)
    matcher.refuse_unmatched()
    contract = Contract(
        name=PurePath(shown_as).stem,
        path=shown_as,
        title=spec.title,
        cases=tuple(contract for _, contract in compiled.values()),
        since=spec.since,
        issues=tuple(spec.issue or ()),
    )
    return Plan(tuple(plan for plan, _ in compiled.values())), contract


def _compile_case(
    case: cases.MergedCase, matcher: conditions.Matcher, since: str | None
) -> tuple[CasePlan, CaseContract]:
    inputs = plans.make_inputs(case)
    case_modes = plans.choose_modes(case)
    scope = Scope({name: tensor.values for name, tensor in inputs.items()}, case.params)
    expect = compile_expectation(case.expect, scope, inputs)
    by_design = []
    for entry, place in matcher.select(case.excepts, case, case_modes):
        override = compile_expectation(
            cases.written_keys(entry.expect, place / "expect"), scope, inputs
        )
        if not entry.expect.given():
            raise (place / "expect").error("say what is expected instead")
        by_design.append(ByDesign(conditions.condition(entry.when), override, entry.because))
    differentiate = set(expect.grad).union(*(entry.expect.grad for entry in by_design))
    if "grad" in case_modes and not differentiate:
        raise case.settings["modes"].place.error("the mode `grad` needs `expect.grad`")
    plan = plans.compile_plan(case, inputs, differentiate, since)

    visible = frozenset({"raises"}).union(*map(modes.visible, case_modes))
    compare = case.setting("compare")
    if not (expect.stated() | set(compare or ())) & visible:
        cause = "its modes see nothing that it expects" if expect.stated() or compare else ""
        hint = cause or "give it `expect`, `reference` or `compare`"
        raise case.place.error(f"the case '{case.name}' checks nothing: {hint}")
    known = matcher.select(case.known, case, case_modes)
    contract = CaseContract(
        name=case.name,
        call=" ".join(case.setting("call").split()),
        line=case.settings["call"].place.line,
        modes=case_modes,
        expect=expect,
        compare=tuple(compare or model.ASPECTS),
        unknown_sizes=any(None in tensor.shape for tensor in plan.inputs.values()),
        by_design=tuple(by_design),
        known=tuple(conditions.known_bug(*entry) for entry in known),
    )
    return plan, contract
