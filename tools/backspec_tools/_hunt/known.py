"""Leaves out what a `known` or `except` entry already says, in the spec or in the catalogue.

An entry is written for one input, and a hunt meets its bug on others. So a suspicion is known if
the entry is about the same backend, mode and check, and its case is unusual in the same way.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from backspec._judge import terms
from backspec._records.contract import CaseContract, Condition, KnownBug, file_of
from backspec._records.plan import CasePlan, Tensor
from backspec._spec import baselines, catalogue, symbols
from backspec_tools._catalogue import causes, uses
from backspec_tools._engine import compile_cache, specs
from backspec_tools._engine.specs import Spec
from backspec_tools._hunt import oracles
from backspec_tools._hunt.examiner import Result
from backspec_tools._hunt.oracles import Suspicion
from backspec_tools._hunt.origin import Origin, is_dense
from backspec_tools._hunt.vary.dtypes import kind_of

# Which of these a bug fails depends on what its case expects.
_ALIKE = ({"values", "state", "logs", "properties"}, {"raises", "crash"}, {"shape", "outputs"})
_COMMON = {"size", "values", "rank", "scaled", "chain"}  # Labels that say little of the cause.
_RARE = ("nan", "inf", "huge", "tiny", "empty", "scalar", "dtype:")


@dataclass(frozen=True)
class _Entry:
    when: Condition
    checks: frozenset[str]
    match: str | None
    errors: frozenset[str]  # The gist of each exception that its pins hold.
    traits: frozenset[str]  # Of its case, in the words of a trial's labels.
    symbols: frozenset[str]
    case: str = ""  # Its name, if it is of the spec that is being varied.


class Known:
    def __init__(self, origin: Origin, watch_clock: Callable[[], None]) -> None:
        self._origin, self._watch_clock = origin, watch_clock

    @functools.cached_property
    def _entries(self) -> list[_Entry]:
        origin = self._origin
        names = {name for start in origin.starts for name in _symbols(start.plan)}
        others = []
        with compile_cache.compiled(_mentioning(names), 1) as compiled:
            for one in compiled:
                others += [one] if isinstance(one, Spec) else []
                self._watch_clock()
        own = (replace(x, symbols=frozenset()) for x in _entries(origin.spec))
        return [
            *own,
            *(replace(x, case="") for spec in others for x in _entries(spec) if x.symbols),
        ]

    def unexplained(
        self, found: Suspicion, case: str, labels: Sequence[str], result: Result
    ) -> Suspicion | None:
        """With only the targets that no entry accounts for. `labels` are the edits that it
        needs to that case, whose own bugs show whatever the edit."""
        plan, verdicts = result.spec.plan.cases[0], result.verdicts
        traits, used = _traits(plan), _symbols(plan)
        entries = [
            entry
            for entry in self._entries
            if entry.symbols <= used
            and _is_about(entry, found)
            and ((entry.case == case and not found.error) or _fits(entry, found, labels, traits))
        ]

        def is_listed(target: str) -> bool:
            modes = (found.mode, plan.modes[0]) if found.oracle == "modes" else (found.mode,)
            own = (x for x in verdicts if x.target == target and x.outcome.mode in modes)
            return any(
                terms.holds(e.when, x.observation, x.outcome.mode) for x in own for e in entries
            )

        if found.oracle == "backends" and is_listed(found.witness):
            return None
        left = tuple(target for target in found.targets if not is_listed(target))
        return replace(found, targets=left) if left else None


def _is_about(entry: _Entry, found: Suspicion) -> bool:
    return bool(entry.checks & {found.check}.union(*(x for x in _ALIKE if found.check in x)))


def _fits(entry: _Entry, found: Suspicion, labels: Sequence[str], traits: set[str]) -> bool:
    if found.error and (entry.match or entry.errors):
        is_matched = entry.match and re.search(entry.match, found.cause)
        return bool(is_matched or found.error in entry.errors)
    needed = {label.removesuffix(" mixed") for label in labels} - _COMMON
    rare = {trait for trait in entry.traits if trait.startswith(_RARE)}
    arguments = {trait for trait in entry.traits if trait.startswith("argument:")}
    if "nan" in rare & traits and arguments <= traits:  # Any edit may move a NaN to where it tells.
        return True
    if not needed <= entry.traits:
        return False
    # Unless the edit itself is what is rare there, the trial must have all else that is.
    return bool(needed & rare) or (arguments <= traits and (not rare or bool(rare & traits)))


def _entries(spec: Spec) -> Iterator[_Entry]:
    for plan, case in zip(spec.plan.cases, spec.contract.cases, strict=True):
        has_entry = causes.current(case) or any(part.by_design for part in case.parts)
        if not has_entry or case.expect.raises:  # Then it is about an invalid call.
            continue
        if not is_dense(plan, case):  # Its bug explains nothing that dense tensors do.
            continue
        subject = {x.name for x, _ in uses.calls(plan) if x.is_subject_of(spec.contract.path)}
        about = functools.partial(
            _Entry,
            case=case.name,
            traits=frozenset(_traits(plan)),
            symbols=frozenset(map(_short, subject)) or _symbols(plan),
        )
        for bug in causes.current(case):
            yield about(bug.when, frozenset(bug.fails), bug.match, _errors(case, bug))
        for entry in (one for part in case.parts for one in part.by_design):
            checks = entry.expect.stated() | ({"values"} if entry.expect.every.tolerance else set())
            match = entry.expect.raises and (entry.expect.raises.match or entry.expect.raises.type)
            yield about(entry.when, frozenset(checks), match or None, frozenset())


def _errors(case: CaseContract, bug: KnownBug) -> frozenset[str]:
    pins = (pin for pin in case.pins if file_of(pin.source) == file_of(bug.source))
    said = (pin.symptom.says for pin in pins if "raises" in pin.symptom.of)
    return frozenset(map(oracles.gist, said))


def _symbols(plan: CasePlan) -> frozenset[str]:
    return frozenset(_short(symbol.name) for symbol, _ in uses.calls(plan))


def _short(name: str) -> str:
    """`activations.relu` runs the code of `ops.relu`, and Conv1D that of Conv2D."""
    return re.sub(r"[123]D", "", name.rpartition(".")[2])


@functools.cache
def _catalogue() -> dict[Path, set[str]]:
    """The words of each spec that has an entry."""
    texts = {file: file.read_text("utf-8") for file in specs.find([specs.catalogue()])}
    with_bugs = {name for table in baselines.tables() for name in table.lines}
    listed = (
        file
        for file, text in texts.items()
        if catalogue.name_of(file) in with_bugs or re.search(r"\b(known|except):", text)
    )
    return {file: set(map(_short, re.findall(r"\.(\w+)\(", texts[file]))) for file in listed}


def _mentioning(names: set[str]) -> list[Path]:
    """Those named after a symbol, and those that are named after none, such as a bug's."""
    subjects = {_short(name) for symbol in symbols.public_symbols() for name in symbol.names}
    return [
        file
        for file, words in _catalogue().items()
        if (_short(file.stem) in names if _short(file.stem) in subjects else words & names)
    ]


def _traits(plan: CasePlan) -> set[str]:
    found = {
        f"argument:{key}"
        for symbol, keys in uses.calls(plan)
        for key in keys & set(symbol.optional)
    }
    found |= {trait for tensor in plan.inputs.values() for trait in _of_tensor(tensor)}
    code = " ".join([*plan.calls, *(one.make for one in plan.layers), *plan.config.values()])
    found |= {"dtype:half"} if re.search("float16", code + str(plan.params)) else set()
    found |= {"given:variable"} if "Variable(" in code else set()
    with contextlib.suppress(SyntaxError):
        calls = (x for x in ast.walk(ast.parse(plan.call)) if isinstance(x, ast.Call))
        plain = (x for call in calls for x in call.args if isinstance(x, ast.Constant | ast.List))
        found |= {"given:numbers"} if any(plain) else set()
    return found


def _of_tensor(tensor: Tensor) -> Iterator[str]:
    x = tensor.values
    traits = {
        "empty": not x.size,
        "scalar": not x.ndim,
        "one": 1 in x.shape,
        "long": max(x.shape, default=0) > 16,
        "unknown": None in tensor.shape,
        "mask": tensor.mask is not None,
        f"dtype:{kind_of(tensor.dtype)}": tensor.dtype != "float32",
    }
    if x.dtype.kind in "fiu":
        sizes = abs(x[np.isfinite(x)].astype(float))
        traits |= {
            "nan": np.isnan(x).any(),
            "inf": np.isinf(x).any(),
            "huge": (sizes >= 20).any(),
            "tiny": ((sizes > 0) & (sizes <= 1e-4)).any(),
            "zero": (sizes == 0).any(),
            "negative": (x < 0).any(),
            "ties": len(np.unique(x)) < x.size,
            "whole": (sizes * 2 % 1 == 0).any(),
        }
    return (trait for trait, holds in traits.items() if holds)
