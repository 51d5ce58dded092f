"""Compiles many specs on all cores, and keeps the results for the next command."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec import budget, reader
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine import forks, sources
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.specs import Spec

_WORTH_A_PROCESS = 16  # Specs.
_LIBRARIES = ("numpy", "scipy", "ml-dtypes", "pydantic", "ruamel.yaml")
# NumPy's and SciPy's ways to read a file, which no key would cover.
_READS_FILES = re.compile(
    rb"\.\s*(load\w*|\w*from(txt|file|regex)|\w*memmap|\w*io|datasets|open|read\w*)\b"
)


@dataclass(frozen=True)
class _Compiled:
    key: str
    plan: Plan
    contract: Contract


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


def _recall(file: Path) -> Spec | None:
    with contextlib.suppress(OSError, store.StoreError):
        if (found := store.load(_Compiled, _entry(file))).key == _key(file):
            return Spec(found.plan, found.contract)
    return None


def _compile(file: Path) -> Spec | SpecError:
    key = _key(file)
    try:
        spec = compile_one(file)
    except SpecError as error:
        return error
    if key and key == _key(file):  # Else it was edited meanwhile.
        with contextlib.suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
            store.save(_Compiled(key, spec.plan, spec.contract), _entry(file))
    return spec


def _key(file: Path) -> str | None:
    """Covers the Python files that the spec may name."""
    with contextlib.suppress(OSError):
        is_plain = file.is_file() and file.stat().st_size <= reader.MAX_BYTES
        if is_plain and not _READS_FILES.search(file.read_bytes().replace(b"\0", b"")):
            return sources.digest([file, *sorted(file.parent.glob("*.py"))])
    return None


def _entry(file: Path) -> Path:
    """One for each path, so that edits do not pile up."""
    return _folder() / f"{sources.digest([], str(file), str(file.absolute()))}.npz"


@functools.cache
def _folder() -> Path:
    versions = map(importlib.metadata.version, _LIBRARIES)
    return sources.cache_folder("specs/compiled", "compile", sys.version, *versions)
