"""Compiles a spec into its plan and its contract."""

from __future__ import annotations

import dataclasses
from pathlib import Path, PurePath

from backspec._records.contract import (
    BESIDE_OUTPUTS,
    OF_OUTPUTS,
    ByDesign,
    CaseContract,
    Contract,
    Expectation,
    Pin,
    seen_in,
)
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan, Plan
from backspec._spec import (
    baselines,
    cases,
    companion,
    conditions,
    data_files,
    masking,
    model,
    moving,
    pins,
    plans,
    slips,
    traits,
    validation,
)
from backspec._spec.cases import MergedCase, Written
from backspec._spec.errors import Place
from backspec._spec.expectations import ExpectationCompiler
from backspec._spec.laws import derivation
from backspec._spec.laws.origins import Origin, Subjects
from backspec._spec.visibility import Visibility


def compile_spec(
    path: Path, shown_as: str | None = None, text: str | None = None, seed: int = 0
) -> tuple[Plan, Contract]:
    """Raises SpecError if the spec is bad. `shown_as` is the path that messages give.

    Given `text`, the file need not exist, and neither a baseline nor a law applies.
    Another `seed` gives other random tensors.
    """
    shown_as = shown_as or str(path)
    spec, root = validation.load(model.Spec, path if text is None else text, shown_as)
    python = companion.read(spec.python, path, root / "python")
    compiler = _CaseCompiler(python, spec.since)
    expanded = list(cases.expand(spec, root))
    plans.refuse_too_much(expanded)
    subjects = Subjects(PurePath(shown_as).stem, python.source)
    case_plans, by_name, origins = [], dict[str, CaseContract](), []
    for case in expanded:
        if case.name in by_name:
            raise case.place.error(f"two cases are named {case.name}")
        materials = plans.make_materials(case, seed)
        plan, by_name[case.name] = compiler.compile(case, materials)
        plan = dataclasses.replace(plan, needs=tuple(dict.fromkeys(spec.needs or ())))
        case_plans.append(data_files.with_data(plan, path.parent, case.place))
        origins.append(Origin(case, materials, case_plans[-1], by_name[case.name], subjects))
    compiler.matcher.refuse_unmatched()
    compiler.visibility.refuse_unseen()
    moving.refuse_unused_export(expanded, case_plans)
    contracts = _with_pins(list(by_name.values()), spec, root)
    slips.warn(spec, root, expanded, case_plans, contracts)
    for plan, derived in derivation.cases(origins, spec.laws, root) if text is None else ():
        if plan.name in by_name:
            raise root.error(f"a law makes a case named {plan.name}; give yours another name")
        case_plans.append(plan)
        contracts.append(derived)
    contract = Contract(
        name=PurePath(shown_as).stem,
        path=shown_as,
        title=spec.title,
        cases=tuple(contracts),
        since=spec.since,
        issues=tuple(spec.issue or ()),
        warnings=tuple(root.warnings),
        python_files=(spec.python, *(f"{x}.py" for x in python.modules)) if spec.python else (),
    )
    if text is None:
        contract = baselines.applied_to(contract, path)
    return Plan(tuple(case_plans)), contract


def _with_pins(contracts: list[CaseContract], spec: model.Spec, root: Place) -> list[CaseContract]:
    by_case: dict[str, list[Pin]] = {case.name: [] for case in contracts if case.known}
    for n, written in enumerate(spec.pins):
        pin = pins.pin(written, root / "pins" / n)
        for name in written.case:
            if name not in by_case:
                cause = f"there is no case {name} with a known entry; run `backspec pin` again"
                (root / "pins" / n).warn(cause)
            by_case.get(name, []).append(pin)
    return [dataclasses.replace(one, pins=tuple(by_case.get(one.name, ()))) for one in contracts]


class _CaseCompiler:
    def __init__(self, python: companion.Companion, since: str | None) -> None:
        self._python, self._since = python, since
        self.matcher, self.visibility = conditions.Matcher(), Visibility()

    def compile(
        self, case: MergedCase, materials: plans.Materials
    ) -> tuple[CasePlan, CaseContract]:
        if case.setting("call") is None:
            raise case.place.error("the key 'call' is required")
        modes = plans.choose_modes(case)
        excepts = self.matcher.select(case.excepts, case, modes)
        parts = [
            self._contract(part, materials, modes, excepts, is_last=part is case.parts[-1])
            for part in case.parts
        ]
        last = parts[-1]
        differentiate = set(last.expect.grad).union(*(x.expect.grad for x in last.by_design))
        plan, lines = plans.compile_plan(case, materials, differentiate, self._python, self._since)
        if case.setting("masking"):
            expect = masking.constrain(last.expect, case.settings["masking"], plan.inputs)
            parts[-1] = dataclasses.replace(last, expect=expect)
        _refuse_empty_checks(case, plan, parts)
        self.visibility.note_settings(case, modes)
        unknown = any(None in tensor.shape for tensor in plan.inputs.values())
        whole = any(x.dtype.kind in "iu" for own in plan.fillings.values() for x in own.values())
        write = plan.writing.calls if plan.writing else ()
        lines = {key: line for key, line in lines.items() if key in write or key not in plan.calls}
        parts = [
            dataclasses.replace(
                part,
                unknown_sizes=unknown,
                has_masked_integers=whole,
                write=write,
                lines=lines,
                may_give_arrays=not traits.gives_tensors(call, plan),
                draws=traits.draws(plan),
            )
            for part, call in zip(parts, plan.calls, strict=True)
        ]
        known = self.matcher.select(case.known, case, modes)
        return plan, dataclasses.replace(
            parts[-1],
            known=tuple(conditions.known_bug(*entry) for entry in known),
            masking=tuple(case.setting("masking") or ()),
            steps=tuple(parts) if case.steps else (),
            step="",
            across=_across(case, modes),
        )

    def _contract(
        self,
        part: MergedCase,
        materials: plans.Materials,
        modes: tuple[str, ...],
        excepts: list[Written],
        is_last: bool,
    ) -> CaseContract:
        """Of one step, or of a case that has one call."""
        expectations = ExpectationCompiler(part, materials)
        expect = expectations.compile(part.expect)
        self.visibility.note(part.expect, modes)
        by_design = []
        for entry, place in excepts:
            keys = cases.written_keys(entry.expect, place / "expect")
            if not keys:
                raise (place / "expect").error("say what is expected instead")
            if entry.step is None and not is_last:
                keys = cases.about_earlier_step(keys, part.expect)
            if keys and entry.step in (None, part.step):
                self.visibility.note(keys, set(modes) & set(entry.when.mode or modes))
                when = conditions.condition(entry.when)
                by_design.append(ByDesign(when, expectations.compile(keys), entry.because))
        has_result = is_last or part.expect.keys() - cases.NOT_ABOUT_OUTPUTS
        compared = _compared(part, expect, modes)
        return CaseContract(
            name=part.name,
            call=" ".join(part.setting("call").split()),
            line=part.settings["call"].place.line,
            modes=modes,
            expect=expect,
            compare=tuple(x for x in compared if has_result or x in BESIDE_OUTPUTS),
            by_design=tuple(by_design),
            step=part.step,
            is_read=bool(part.setting("write")),
        )


def _compared(case: MergedCase, expect: Expectation, modes: tuple[str, ...]) -> tuple[str, ...]:
    # Backends draw different random numbers, so values that only have properties are not compared.
    is_random = expect.properties and "values" not in expect.stated()
    aspects = [aspect for aspect in OF_OUTPUTS if not (is_random and aspect == "values")]
    trains = any(MODES[mode].trains for mode in modes)
    aspects += [aspect for aspect in BESIDE_OUTPUTS if trains or aspect in expect.stated()]
    return tuple(case.setting("compare") or aspects)


def _across(case: MergedCase, modes: tuple[str, ...]) -> str:
    if not case.setting("across"):
        return ""
    word, place = case.settings["across"]
    if not case.setting("compare"):
        raise place.error("`across` needs `compare`, which says what must be equal")
    if word == "backends" and len(set(case.setting("backends") or ())) == 1:
        raise place.error("`across: backends` needs two, and `backends` names one")
    if word == "modes":
        if case.steps or case.expect.keys() - {"tolerance"} or case.setting("masking"):
            raise place.error("`across: modes` is for one `call` that expects nothing else")
        if "eager" not in modes or len(modes) < 2:
            raise place.error("`across: modes` needs the mode `eager` and another")
        if set(case.setting("compare")) - set(OF_OUTPUTS):
            raise place.error(f"`across: modes` compares only {', '.join(OF_OUTPUTS)}")
    return str(word)


def _refuse_empty_checks(case: MergedCase, plan: CasePlan, parts: list[CaseContract]) -> None:
    stated = set(case.setting("compare") or ()).union(*(part.expect.stated() for part in parts))
    asked = stated | ({"grad"} if plan.gradients else set())
    for mode in (MODES[name] for name in plan.modes):
        if not mode.has_outputs and not asked & seen_in(mode.name):
            place = (case.settings.get("modes") or case.settings["also"]).place
            raise place.error(f"the mode `{mode.name}` needs `expect.{mode.shows[0]}`")
    if not stated & (seen_in(*plan.modes) | {"raises"}):
        hint = (
            "its modes see none of it" if stated else "give it `expect`, `reference` or `compare`"
        )
        raise case.place.error(f"the case '{case.name}' checks nothing: {hint}")
