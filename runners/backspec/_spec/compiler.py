"""Compiles a spec file into its plan and its contract."""

from __future__ import annotations

from pathlib import Path, PurePath

from backspec._records import modes
from backspec._records.contract import ByDesign, CaseContract, Contract, Expectation
from backspec._records.plan import CasePlan, Plan
from backspec._spec import cases, companion, conditions, masking, model, plans, validation
from backspec._spec.expectations import ExpectationCompiler
from backspec._spec.visibility import Visibility


def compile_spec(path: Path, shown_as: str | None = None) -> tuple[Plan, Contract]:
    """Raises SpecError if the spec is bad. `shown_as` is the path that messages give."""
    shown_as = shown_as or str(path)
    spec, root = validation.load(model.Spec, path, shown_as)
    matcher, visibility = conditions.Matcher(), Visibility()
    python = companion.read(spec.python, path, root / "python")
    compiled: dict[str, tuple[CasePlan, CaseContract]] = {}
    expanded = list(cases.expand(spec, root))
    plans.refuse_too_much(expanded)
    for case in expanded:
        if case.name in compiled:
            raise case.place.error(f"two cases are named {case.name}")
        compiled[case.name] = _compile_case(case, matcher, visibility, python, spec.since)
    matcher.refuse_unmatched()
    visibility.refuse_unseen()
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
    case: cases.MergedCase,
    matcher: conditions.Matcher,
    visibility: Visibility,
    python: companion.Companion,
    since: str | None,
) -> tuple[CasePlan, CaseContract]:
    materials = plans.make_materials(case)
    case_modes = plans.choose_modes(case)
    expectations = ExpectationCompiler(case, materials)
    expect = expectations.compile(case.expect)
    visibility.note(case.expect, case_modes)
    by_design = []
    for entry, place in matcher.select(case.excepts, case, case_modes):
        if not entry.expect.given():
            raise (place / "expect").error("say what is expected instead")
        keys = cases.written_keys(entry.expect, place / "expect")
        visibility.note(keys, set(case_modes) & set(entry.when.mode or case_modes))
        override = expectations.compile(keys)
        by_design.append(ByDesign(conditions.condition(entry.when), override, entry.because))
    differentiate = set(expect.grad).union(*(entry.expect.grad for entry in by_design))
    plan = plans.compile_plan(case, materials, differentiate, python, since)
    if case.setting("masking"):
        expect = masking.constrain(expect, case.settings["masking"], plan.inputs)
    _refuse_empty_checks(case, plan, expect)

    # Backends draw different random numbers, so values that only have properties are not compared.
    is_random = expect.properties and "values" not in expect.stated()
    aspects = [aspect for aspect in model.ASPECTS if not (is_random and aspect == "values")]
    known = matcher.select(case.known, case, case_modes)
    contract = CaseContract(
        name=case.name,
        call=" ".join(case.setting("call").split()),
        line=case.settings["call"].place.line,
        modes=case_modes,
        expect=expect,
        compare=tuple(case.setting("compare") or aspects),
        unknown_sizes=any(None in tensor.shape for tensor in plan.inputs.values()),
        by_design=tuple(by_design),
        known=tuple(conditions.known_bug(*entry) for entry in known),
        masking=tuple(case.setting("masking") or ()),
    )
    return plan, contract


def _refuse_empty_checks(case: cases.MergedCase, plan: CasePlan, expect: Expectation) -> None:
    for mode, key, needed in (("grad", "grad", plan.differentiate), ("fit", "state", expect.state)):
        if mode in plan.modes and not needed:
            place = (case.settings.get("modes") or case.settings["also"]).place
            raise place.error(f"the mode `{mode}` needs `expect.{key}`")
    visible = frozenset({"raises"}).union(*(modes.VISIBLE[mode] for mode in plan.modes))
    stated = expect.stated() | set(case.setting("compare") or ())
    if not stated & visible:
        hint = (
            "its modes see none of it" if stated else "give it `expect`, `reference` or `compare`"
        )
        raise case.place.error(f"the case '{case.name}' checks nothing: {hint}")
