"""Compiles many specs on all cores, and keeps the results for the next command."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec import baselines, budget, catalogue, data_files, expressions, reader
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine import forks
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.specs import Spec
from backspec_tools._provision import sources

_WORTH_A_PROCESS = 16  # Specs.
_LIBRARIES = ("numpy", "scipy", "ml-dtypes", "pydantic", "ruamel.yaml")


@dataclass(frozen=True)
class _Compiled:
    key: str
    plan: Plan
    contract: Contract
    names: tuple[str, ...]  # None of these was a file beside the spec.


@contextlib.contextmanager
def compiled(files: Sequence[Path], jobs: int) -> Iterator[Iterator[Spec | SpecError]]:
    """In the order of `files`. It forks, so enter it before any thread starts."""
    recalled = list(map(_recall, files))
    missing = [file for file, spec in zip(files, recalled, strict=True) if spec is None]
    jobs = min(jobs, len(missing) // _WORTH_A_PROCESS)
    if jobs < 2 or sys.platform != "linux":
        yield (spec or _compile(file) for file, spec in zip(files, recalled, strict=True))
        return
    try:
        with forks.mapped(_compile, missing, jobs) as fresh:
            yield (spec or next(fresh) for spec in recalled)
    except forks.Died:
        raise Unavailable("a process that compiles specs has died") from None


def compile_one(file: Path) -> Spec:
    with budget.limited(str(file)):
        return Spec(*compile_spec(file))


def plan_key(file: Path) -> str:
    """The same on any machine, for two specs that compile to one plan. It covers no data file."""
    with contextlib.suppress(OSError):
        if file.is_file() and file.stat().st_size <= reader.MAX_BYTES:
            return sources.digest(_with_python(file), _compiler())[:32]
    return ""


def data_names(plan: Plan) -> tuple[str, ...]:
    """A file of such a name beside the spec would be part of the plan."""
    cases = (one for case in plan.cases for one in (case, case.writing) if one)
    return tuple(sorted({name for case in cases for name in data_files.names_in(case)}))


def _with_python(file: Path) -> list[Path]:
    return [file, *sorted(file.parent.glob("*.py"))]


def _recall(file: Path) -> Spec | None:
    with contextlib.suppress(OSError, store.StoreError):
        found = store.load(_Compiled, _entry(file))
        if found.key == _key(file) and not data_files.find(found.names, file.parent):
            return Spec(found.plan, found.contract)
    return None


def _compile(file: Path) -> Spec | SpecError:
    key = _key(file)
    try:
        spec = compile_one(file)
    except SpecError as error:
        return error
    cases = [one for case in spec.plan.cases for one in (case, case.writing) if one]
    names = data_names(spec.plan)
    reads = any(case.data for case in cases) or expressions.file_readers(spec.contract.warnings)
    # The key covers no data file, and changes if the spec was edited meanwhile.
    if key and key == _key(file) and not reads:
        with contextlib.suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
            store.save(_Compiled(key, spec.plan, spec.contract, names), _entry(file))
    return spec


def _key(file: Path) -> str | None:
    """Covers the Python files that the spec may name, and what the baselines say of it."""
    with contextlib.suppress(OSError, SpecError):
        if file.is_file() and file.stat().st_size <= reader.MAX_BYTES:
            return sources.digest(_with_python(file), baselines.state_of(file))
    return None


def _entry(file: Path) -> Path:
    """One for each path, so that edits do not pile up."""
    return _folder() / f"{sources.digest([], str(file), str(file.absolute()))}.npz"


@functools.cache
def _folder() -> Path:
    return sources.cache_folder("specs/compiled", "compile", sys.version, _compiler())


@functools.cache
def _compiler() -> str:
    shared = sorted([*catalogue.RULES.glob("*.yaml"), *catalogue.LAWS.glob("*.*")])
    versions = map(importlib.metadata.version, _LIBRARIES)
    return sources.digest([*sources.of("compile"), *shared], *versions)
