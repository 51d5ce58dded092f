"""Compiles a spec into its plan and its contract."""

from __future__ import annotations

import dataclasses
from pathlib import Path, PurePath

from backspec._records.contract import ByDesign, CaseContract, Contract, Expectation, seen_in
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan, Plan
from backspec._spec import cases, companion, conditions, masking, model, plans, validation
from backspec._spec.cases import MergedCase, Written
from backspec._spec.expectations import ExpectationCompiler
from backspec._spec.visibility import Visibility


def compile_spec(
    path: Path, shown_as: str | None = None, text: str | None = None, seed: int = 0
) -> tuple[Plan, Contract]:
    """Raises SpecError if the spec is bad. `shown_as` is the path that messages give.

    Given `text`, the file need not exist. Another `seed` gives other random tensors.
    """
    shown_as = shown_as or str(path)
    spec, root = validation.load(model.Spec, path if text is None else text, shown_as)
    compiler = _CaseCompiler(companion.read(spec.python, path, root / "python"), spec.since, seed)
    compiled: dict[str, tuple[CasePlan, CaseContract]] = {}
    expanded = list(cases.expand(spec, root))
    plans.refuse_too_much(expanded)
    for case in expanded:
        if case.name in compiled:
            raise case.place.error(f"two cases are named {case.name}")
        compiled[case.name] = compiler.compile(case)
    compiler.matcher.refuse_unmatched()
    compiler.visibility.refuse_unseen()
    contract = Contract(
        name=PurePath(shown_as).stem,
        path=shown_as,
        title=spec.title,
        cases=tuple(contract for _, contract in compiled.values()),
        since=spec.since,
        issues=tuple(spec.issue or ()),
    )
    return Plan(tuple(plan for plan, _ in compiled.values())), contract


class _CaseCompiler:
    def __init__(self, python: companion.Companion, since: str | None, seed: int) -> None:
        self._python, self._since, self._seed = python, since, seed
        self.matcher, self.visibility = conditions.Matcher(), Visibility()

    def compile(self, case: MergedCase) -> tuple[CasePlan, CaseContract]:
        if case.setting("call") is None:
            raise case.place.error("the key 'call' is required")
        materials, modes = plans.make_materials(case, self._seed), plans.choose_modes(case)
        excepts = self.matcher.select(case.excepts, case, modes)
        parts = [
            self._contract(part, materials, modes, excepts, is_last=part is case.parts[-1])
            for part in case.parts
        ]
        last = parts[-1]
        differentiate = set(last.expect.grad).union(*(x.expect.grad for x in last.by_design))
        plan = plans.compile_plan(case, materials, differentiate, self._python, self._since)
        if case.setting("masking"):
            expect = masking.constrain(last.expect, case.settings["masking"], plan.inputs)
            parts[-1] = dataclasses.replace(last, expect=expect)
        _refuse_empty_checks(case, plan, parts)
        unknown_sizes = any(None in tensor.shape for tensor in plan.inputs.values())
        parts = [dataclasses.replace(part, unknown_sizes=unknown_sizes) for part in parts]
        known = self.matcher.select(case.known, case, modes)
        return plan, dataclasses.replace(
            parts[-1],
            known=tuple(conditions.known_bug(*entry) for entry in known),
            masking=tuple(case.setting("masking") or ()),
            steps=tuple(parts) if case.steps else (),
            step="",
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
        has_result = is_last or part.expect.keys() - {"state", "tolerance"}
        return CaseContract(
            name=part.name,
            call=" ".join(part.setting("call").split()),
            line=part.settings["call"].place.line,
            modes=modes,
            expect=expect,
            compare=_compared(part, expect) if has_result else (),
            by_design=tuple(by_design),
            step=part.step,
        )


def _compared(case: MergedCase, expect: Expectation) -> tuple[str, ...]:
    # Backends draw different random numbers, so values that only have properties are not compared.
    is_random = expect.properties and "values" not in expect.stated()
    aspects = [aspect for aspect in model.ASPECTS if not (is_random and aspect == "values")]
    return tuple(case.setting("compare") or aspects)


def _refuse_empty_checks(case: MergedCase, plan: CasePlan, parts: list[CaseContract]) -> None:
    stated = set(case.setting("compare") or ()).union(*(part.expect.stated() for part in parts))
    asked = stated | ({"grad"} if plan.differentiate else set())
    for mode in (MODES[name] for name in plan.modes):
        if not mode.has_outputs and not asked & seen_in(mode.name):
            place = (case.settings.get("modes") or case.settings["also"]).place
            raise place.error(f"the mode `{mode.name}` needs `expect.{mode.shows[0]}`")
    if not stated & (seen_in(*plan.modes) | {"raises"}):
        hint = (
            "its modes see none of it" if stated else "give it `expect`, `reference` or `compare`"
        )
        raise case.place.error(f"the case '{case.name}' checks nothing: {hint}")
