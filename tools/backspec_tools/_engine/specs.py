"""Finds and compiles the specs that a command was given."""

from __future__ import annotations

import collections
import dataclasses
import functools
import itertools
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract, law_of, parts, quick_tier_of
from backspec._records.modes import MODES
from backspec._records.plan import Plan
from backspec._spec import quick
from backspec._spec.catalogue import SPECS
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec._spec.expectation_file import Expectations

CATALOGUE = SPECS.resolve()
_SUFFIXES = (".yaml", ".yml")


@dataclasses.dataclass(frozen=True)
class Spec:
    plan: Plan
    contract: Contract
    whole: Spec | None = None  # What it was narrowed from, if that is at hand.
    is_narrowed: bool = False
    is_foreign: bool = False  # It came in a saved run, so none of its code may run here.

    @classmethod
    def from_text(cls, text: str, name: str = "spec.yaml", seed: int = 0) -> Spec:
        """A spec from memory. A Python file that it names lies beside the path `name`."""
        return cls(*compile_spec(Path(name), text=text, seed=seed))

    @functools.cached_property
    def digest(self) -> str:
        return store.digest(self.plan)

    def expecting(self, expectations: Expectations | None) -> Contract:
        if expectations is None:
            return self.contract
        whole = self.whole or self
        # Without the whole, an entry that fits no case may be about the modes that were left out.
        find = expectations.about if whole.is_narrowed else expectations.checked
        return expectations.applied_to(self.contract, find(whole.contract))

    @functools.cached_property
    def case_digests(self) -> dict[str, str]:
        """Each names what a case runs, whatever its modes."""
        return {x.name: store.digest(dataclasses.replace(x, modes=())) for x in self.plan.cases}

    @property
    def runs(self) -> set[tuple[str, str]]:
        return {(case.name, mode) for case in self.plan.cases for mode in case.modes}

    @functools.cached_property
    def part_digests(self) -> list[str]:
        """Of the plans that are observed apart."""
        return [store.digest(one) for one in parts(self.plan)]

    @functools.cached_property
    def without_laws(self) -> Spec:
        """Its own cases, as a whole spec."""
        own = [not case.law for case in self.contract.cases]
        if all(own):
            return self
        plan = Plan(tuple(itertools.compress(self.plan.cases, own)))
        cases = tuple(itertools.compress(self.contract.cases, own))
        contract, whole = dataclasses.replace(self.contract, cases=cases), self.whole
        return dataclasses.replace(
            self, plan=plan, contract=contract, whole=whole and whole.without_laws
        )

    def of_laws(self, names: Collection[str]) -> Spec:
        """Narrowed to the cases of those laws, or with none named to its own."""
        made_by = {x.name: law_of(x.name) if x.law else "" for x in self.contract.cases}
        runs = {run for run in self.runs if made_by[run[0]] in (names or [""])}
        return self if runs == self.runs else self.only(runs)

    def in_modes(self, modes: Collection[str], cases: Collection[str] | None = None) -> Spec:
        """The same spec, with only what runs in one of `modes`, of all cases or of those named."""
        return self.only(
            {(x, mode) for x, mode in self.runs if mode in modes and x in (cases or [x])}
        )

    def in_quick_tier(self, backend: str) -> Spec:
        left_out = quick.left_out((self.whole or self).contract).get(quick_tier_of(backend))
        return self.only(self.runs.difference(left_out)) if left_out else self

    def only(self, runs: Collection[tuple[str, str]]) -> Spec:
        """Each of `runs` is the name of a case, and a mode."""
        plans, contracts = [], []
        for plan, contract in zip(self.plan.cases, self.contract.cases, strict=True):
            if kept := tuple(mode for mode in plan.modes if (plan.name, mode) in runs):
                plans.append(dataclasses.replace(plan, modes=kept))
                contracts.append(dataclasses.replace(contract, modes=kept))
        narrowed = dataclasses.replace(self.contract, cases=tuple(contracts))
        return Spec(Plan(tuple(plans)), narrowed, self.whole or self, True, self.is_foreign)


def quick_summary(pairs: Iterable[tuple[Spec, Spec]]) -> str:
    """Each pair is a spec on one target, and its part in the quick tier."""
    kept, left = 0, collections.Counter[str]()
    for spec, part in pairs:
        kept += len(part.runs)
        modes = (MODES[mode] for _, mode in spec.runs - part.runs)
        left.update("moving" if x.move else "compiled" if x.compiled else "other" for x in modes)
    return (
        f"quick tier, not the whole verdict: {kept} of {kept + left.total()} runs; it leaves out "
        f"{left['compiled']} compiled, {left['moving']} moving and {left['other']} others"
    )


def identities(paths: Iterable[str]) -> dict[str, str]:
    """What each spec of one run is called on any machine: its path below the last `specs`."""
    short = {path: f"/{path}".rpartition("/specs/")[2].removeprefix("/") for path in paths}
    uses = collections.Counter(short.values())
    return {path: name if uses[name] == 1 else path for path, name in short.items()}


def catalogue() -> Path:
    """As messages should spell it."""
    is_below = CATALOGUE.is_relative_to(Path.cwd())
    return CATALOGUE.relative_to(Path.cwd()) if is_below else CATALOGUE


def find(paths: Sequence[Path], tell: Callable[[str], None] = lambda said: None) -> list[Path]:
    found: dict[str, Path] = {}
    for given in paths:
        path = given if os.path.exists(given) else _in_catalogue(given)
        files = sorted(_below(path, set(), tell)) if path.is_dir() else [path]
        if not files:
            raise SpecError(f"{path}: it holds no .yaml or .yml file")
        for file in files:
            found.setdefault(os.path.abspath(file), file)
    return list(found.values())


def _in_catalogue(path: Path) -> Path:
    """`ops/sum` and `sort_nan_last` name specs. So does `specs/...`, if that folder is missing."""
    parts, root = path.parts, catalogue()
    if parts[0] == "specs" and not os.path.lexists("specs"):
        found = [root.joinpath(*parts[1:])] if os.path.exists(root.joinpath(*parts[1:])) else []
    else:
        named = (one for one in root.rglob("*") if one.suffix in ("", ".yaml") and not path.suffix)
        found = [one for one in named if one.with_suffix("").parts[-len(parts) :] == parts]
    if len(found) > 1:
        raise SpecError(f"{path}: this may be {' or '.join(sorted(map(str, found)))}")
    if not found:
        raise SpecError(f"{path}: no such file or folder")
    return found[0]


def _below(folder: Path, above: set[Path], tell: Callable[[str], None]) -> Iterator[Path]:
    if folder.resolve() in above:
        return
    try:
        entries = list(folder.iterdir())
    except OSError as error:
        raise SpecError(f"{folder}: cannot read it: {error.strerror}") from None
    for entry in entries:
        if entry.is_dir():
            is_bazel_output = entry.name.startswith("bazel-") and entry.is_symlink()
            if entry.name.startswith("."):
                if any(_is_yaml(name) for _, _, names in os.walk(entry) for name in names):
                    tell(f"backspec: {entry} is hidden, so its YAML files run only if you name it")
            elif not is_bazel_output:
                yield from _below(entry, above | {folder.resolve()}, tell)
        elif _is_yaml(entry.name):
            yield entry
        elif _is_yaml(entry.name.removesuffix(".txt").rstrip()):  # As editors misname them.
            tell(f"backspec: '{entry}' does not end in .yaml or .yml, so it is left out")


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)
