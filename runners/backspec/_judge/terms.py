"""Works out what a contract asks of one backend, device, mode and Keras release."""

from __future__ import annotations

import dataclasses
import functools
from typing import TypeVar

from backspec._records.contract import (
    ByDesign,
    CaseContract,
    Clauses,
    Condition,
    Contract,
    Expectation,
    KnownBug,
    Mask,
    Properties,
    file_of,
    seen_in,
)
from backspec._records.modes import Mode
from backspec._records.observation import Observation, Output

_Part = TypeVar("_Part", Clauses, Expectation)


@dataclasses.dataclass(frozen=True)
class Terms:
    """What the contract asks of one call there, and which entries are in force."""

    expect: Expectation  # With the `except` entries applied.
    by_design: tuple[ByDesign, ...]
    known: tuple[KnownBug, ...]
    # Aspects that a known entry names although the contract leaves them open. Only the diff can
    # tell whether such an entry is true.
    left_to_diff: frozenset[str]
    # For a mode of two runs, of which an entry says that it raises: what holds if one returns.
    unless_raised: Expectation | None = None


def terms_for(case: CaseContract, observation: Observation, mode: str) -> list[Terms]:
    """One for each step of the case."""
    known = tuple(bug for bug in case.known if holds(bug.when, observation, mode))
    if replacing := [file_of(bug.source) for bug in known if bug.replaces]:
        known = known[[file_of(bug.source) for bug in known].index(replacing[-1]) :]
    found, stated = [], set[str]()
    for part in case.parts:
        by_design = tuple(x for x in part.by_design if holds(x.when, observation, mode))
        expect = functools.reduce(_override, (x.expect for x in by_design), part.expect)
        own = tuple(bug for bug in known if bug.step in ("", part.step))
        named = {check for bug in own for check in bug.fails}
        stated |= named & expect.stated()
        compared = frozenset(() if expect.raises else part.compare) & seen_in(mode)
        returning = (x.expect for x in by_design if not x.expect.raises)
        otherwise = functools.reduce(_override, returning, part.expect)
        found.append(Terms(expect, by_design, own, compared & named, otherwise))
    return [dataclasses.replace(x, left_to_diff=x.left_to_diff - stated) for x in found]


def as_refused(terms: Terms) -> Terms:
    """For a call that raised. With `or_raises` it may, in that way."""
    expect = terms.expect
    if expect.raises or not expect.or_raises:
        return terms
    refusal = Expectation(raises=expect.or_raises, or_raises=expect.or_raises, inputs=expect.inputs)
    return dataclasses.replace(terms, expect=refusal, left_to_diff=frozenset())


def like_outputs(case: CaseContract, outputs: tuple[Output, ...], mode: Mode) -> Expectation:
    """That a result in `mode` equals these, in the aspects that the case compares."""
    clauses = []
    for one in outputs:
        # In a symbolic mode, values stand for a shape in which a size may be unknown.
        has_values = ("shape" if mode.symbolic else "values") in case.compare
        mask = Mask(one.mask.values if one.mask else None)
        clauses.append(
            Clauses(
                shape=one.shape if "shape" in case.compare and not mode.symbolic else None,
                dtype=one.dtype if "dtype" in case.compare else None,
                values=one.values if has_values else None,
                mask=mask if "mask" in case.compare else None,
            )
        )
    return dataclasses.replace(case.expect, outputs=tuple(clauses), or_raises=None)


def predates(observation: Observation, contract: Contract) -> bool:
    """Whether the observed Keras is older than the API that the spec is about."""
    return contract.since is not None and _in_range(observation, f"<{contract.since}")


def differ_by_version(contract: Contract, one: str, other: str) -> bool:
    """Whether the same observation may get another verdict under another version of Keras."""
    entries = (x for case in contract.cases for part in (case, *case.parts) for x in part.by_design)
    conditions = [x.when for x in entries] + [x.when for case in contract.cases for x in case.known]
    ranges = {when.keras for when in conditions if when.keras}
    ranges |= {f"<{x}" for x in (contract.since, *(x.release for x in contract.baselines)) if x}
    return any(_is_within(one, x) != _is_within(other, x) for x in ranges)


def clauses_for(expect: Expectation, position: int) -> Clauses:
    return _layered(expect.every, expect.outputs[position]) if expect.outputs else expect.every


def holds(when: Condition, observation: Observation, mode: str) -> bool:
    return (
        (when.backends is None or observation.backend in when.backends)
        and (when.devices is None or observation.device in when.devices)
        and (when.modes is None or mode in when.modes)
        and (when.keras is None or _in_range(observation, when.keras))
    )


def _in_range(observation: Observation, versions: str) -> bool:
    return "keras" in observation.versions and _is_within(observation.versions["keras"], versions)


@functools.cache
def _is_within(version: str, versions: str) -> bool:
    # Imported late: few specs need it, and each test process would pay for it.
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

    # A nightly counts as the release that it leads to.
    return Version(version).base_version in SpecifierSet(versions)


def _override(base: Expectation, new: Expectation) -> Expectation:
    compiled = base.compiled if new.compiled is None else new.compiled
    inputs = base.inputs | new.inputs
    if new.raises or (base.raises and new.stated() - {"compiled", "inputs"}):
        return dataclasses.replace(new, compiled=compiled, inputs=inputs)
    outputs = base.outputs and tuple(_layered(output, new.every) for output in base.outputs)
    if new.outputs is not None:
        same_count = outputs and len(outputs) == len(new.outputs)
        outputs = tuple(map(_layered, outputs or (), new.outputs)) if same_count else new.outputs
    return dataclasses.replace(
        _layered(base, new),
        every=_layered(base.every, new.every),
        outputs=outputs,
        grad=base.grad | new.grad,
        derivatives=base.derivatives | new.derivatives,
        state=base.state | new.state,
        logs=base.logs | new.logs,
        inputs=inputs,
        properties=_merged(base.properties, new.properties),
    )


def _layered(below: _Part, above: _Part) -> _Part:
    return dataclasses.replace(below, **{k: v for k, v in vars(above).items() if v is not None})


def _merged(below: Properties | None, above: Properties | None) -> Properties | None:
    if below is None or above is None:
        return above or below
    return Properties(
        range=below.range if above.range is None else above.range,
        mean=below.mean if above.mean is None else above.mean,
        std=below.std if above.std is None else above.std,
        holds=above.holds or below.holds,
        arrays=below.arrays | above.arrays,
        params=below.params | above.params,
    )
