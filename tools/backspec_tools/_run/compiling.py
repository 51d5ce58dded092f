"""Compiles many specs on all cores, and keeps the results for the next command."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.metadata
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path

from backspec._observe import isolation
from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec import budget, reader
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._provision.cache import cache_root
from backspec_tools._run.observer import PACKAGE
from backspec_tools._run.specs import Spec
from backspec_tools._run.targets import Unavailable

_WORTH_A_PROCESS = 16  # Specs.
_COMPILER_SOURCES = ("_spec/*.py", "_spec/*.json", "_reference/*.py", "_records/*.py", "rules/*")
_LIBRARIES = ("numpy", "scipy", "ml-dtypes", "pydantic", "ruamel.yaml")


@dataclass(frozen=True)
class _Compiled:
    key: str
    plan: Plan
    contract: Contract


@contextlib.contextmanager
def compiled(files: Sequence[Path], jobs: int) -> Iterator[Iterator[Spec | SpecError]]:
    """In the order of `files`. It forks, so enter it before any thread starts."""
    _folder()
    jobs = min(jobs, len(files) // _WORTH_A_PROCESS)
    if jobs < 2 or sys.platform != "linux":
        yield map(_compile, files)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _leave_signals_to_parent)
    try:
        yield pool.map(_compile, files, chunksize=4)
    except BrokenProcessPool:
        raise Unavailable("a process that compiles specs was killed") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.kill()


def _leave_signals_to_parent() -> None:
    isolation.die_with_parent()
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.SIG_IGN if ending == signal.SIGINT else signal.SIG_DFL)


def _compile(file: Path) -> Spec | SpecError:
    key = _key(file)
    # One entry for each path, so that edits do not pile up.
    entry = _folder() / f"{_digest(os.fsencode(file), os.fsencode(file.absolute()))}.npz"
    with contextlib.suppress(OSError, store.StoreError):
        if key and (found := store.load(_Compiled, entry)).key == key:
            return Spec(found.plan, found.contract)
    try:
        with budget.limited(str(file)):
            plan, contract = compile_spec(file)
    except SpecError as error:
        return error
    if key and key == _key(file):  # Else it was edited meanwhile.
        with contextlib.suppress(OSError):
            entry.parent.mkdir(parents=True, exist_ok=True)
            store.save(_Compiled(key, plan, contract), entry)
    return Spec(plan, contract)


def _key(file: Path) -> str | None:
    """Covers the Python files that the spec may name."""
    try:
        if not file.is_file() or file.stat().st_size > reader.MAX_BYTES:
            return None
        beside = sorted(file.parent.glob("*.py"))
        parts = (part for one in beside for part in (os.fsencode(one.name), one.read_bytes()))
        return _digest(file.read_bytes(), *parts)
    except OSError:
        return None


@functools.cache
def _folder() -> Path:
    sources = sorted(file for pattern in _COMPILER_SOURCES for file in PACKAGE.glob(pattern))
    parts = (part for one in sources for part in (os.fsencode(one.name), one.read_bytes()))
    versions = [sys.version, *map(importlib.metadata.version, _LIBRARIES)]
    folder = cache_root() / "specs" / f"compiled-{_digest(repr(versions).encode(), *parts)[:16]}"
    with contextlib.suppress(OSError):
        os.utime(folder)  # `backspec cache` goes by its last use.
    return folder


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
