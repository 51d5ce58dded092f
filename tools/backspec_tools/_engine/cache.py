"""Keeps the command line's observations, one file per plan, environment and source.

The cases of a plan share a process and could affect each other, so they are never cached apart.
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

from backspec._observe.process import isolation, outside
from backspec._records import backends, store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._engine import opened
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments, sources
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._reach import comparer, trees

_NO_EFFECT = ("PATH", "CUDA_CACHE_PATH")  # Of PATH, only the compilers that it finds count.
_PROCESSORS = Path("/proc/cpuinfo")
# Libraries pick their kernels by these, and not by the processor's model.
_INSTRUCTIONS = re.compile(
    r"\b(?:s?sse|avx|amx_|fma|f16c|bmi|asimd|sve|sme|fphp|bf16|i8mm)\w*|(?:vendor_id|implementer).*"
)
_STATES_KEPT = 8  # Of Keras's source, for each plan.
_SURVEYS_KEPT = 3  # Of a user's own environment. Most of its states never come back.
_last_plan = threading.local()


def recall(target: Target, plan: Plan) -> Observation | None:
    path = _path(target, plan)
    return _load(path, target, _digest(plan)) if path else None


def on_any_source(target: Target, plan: Plan) -> Iterator[tuple[str, Observation]]:
    """On each Keras that ran on its toolchain, with the name. The target's own comes first."""
    if not target.records_reach or not (folder := _folder(target)):
        return
    digest, own = _digest(plan), comparer.keras_of(target).name
    paths = {path.stem: path for path in _newest_first(folder / digest)}
    paths.setdefault(comparer.pinned().name, folder / f"{digest}.npz")
    for name in sorted(paths, key=lambda name: name != own):
        if found := _load(paths[name], target, digest):
            yield name, found


def latest(target: Target, plan: Plan) -> tuple[str, Observation] | None:
    """On whichever state of a plugin's source it was last used, with that state's name."""
    folder, digest = _folder_of(target), _digest(plan)
    for path in _newest_first(folder / digest)[:1] if folder else ():
        if found := _load(path, target, digest):
            return path.stem, found
    return None


def carry_over(target: Target, plan: Plan, name: str, changed: Observation | None) -> None:
    """From the state `name` to the target's, so that the next edit is compared with that alone."""
    with contextlib.suppress(OSError):
        if path := _path(target, plan):
            if changed:
                store.save(changed, path)
            else:
                os.utime(path.with_name(f"{name}.npz").rename(path))


def _load(path: Path, target: Target, digest: str) -> Observation | None:
    # A damaged entry fails the archive's checksums, and is then observed again.
    with contextlib.suppress(OSError, store.StoreError):
        found = store.load(Observation, path)
        files = (file for one in found.outcomes for file in one.outside_files.items())
        is_fresh = all(outside.is_unchanged(*file) for file in files)
        is_fresh = is_fresh and (not target.recording or opened.are_unchanged(found))
        if is_fresh and (found.plan, found.backend) == (digest, target.backend):
            return found
    return None


def note_use(target: Target, plan: Plan, name: str) -> None:
    """A base that serves many edits must outlast them."""
    with contextlib.suppress(OSError):
        if folder := _folder(target):
            os.utime(folder / _digest(plan) / f"{name}.npz")


def remember(target: Target, plan: Plan, observation: Observation) -> None:
    has_run = observation.reach or any(one.ending != "not-run" for one in observation.outcomes)
    if has_run and (path := _path(target, plan)):
        with contextlib.suppress(OSError):  # A full disk costs time, not the result.
            path.unlink(missing_ok=True)
            # A Python file that failed may lack a module, and nothing would tell us of its arrival.
            lacks = any(case.python for case in plan.cases) and any(
                part.ending == "broken" or "ImportError" in part.exception
                for outcome in observation.outcomes
                for part in outcome.parts
            )
            kept = opened.sealed(observation, target.recording) if target.recording else observation
            if kept and not lacks and not any(outcome.transient for outcome in kept.outcomes):
                path.parent.mkdir(parents=True, exist_ok=True)
                store.save(kept, path)
                if target.source:
                    for old in _newest_first(path.parent)[_STATES_KEPT:]:
                        old.unlink()
                    if kept.reach:
                        trees.keep(target.source)


def _digest(plan: Plan) -> str:
    """A thread asks for one plan's several times in a row, and each would encode the whole plan."""
    if getattr(_last_plan, "plan", None) is not plan:
        _last_plan.digest, _last_plan.plan = store.digest(plan), plan
    return str(_last_plan.digest)


def _newest_first(folder: Path, pattern: str = "*.npz") -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted(folder.glob(pattern), key=lambda path: -path.stat().st_mtime)
    return []


def _path(target: Target, plan: Plan) -> Path | None:
    folder = _folder_of(target)
    own = f"/{target.source.name}" if target.source else ""
    return folder and folder / f"{_digest(plan)}{own}.npz"


def _folder_of(target: Target) -> Path | None:
    if target.python:
        return _folder(target, target.survey.key) if target.survey else None
    return _folder(target)


@functools.cache
def _folder(target: Target, survey: str = "") -> Path | None:
    try:
        toolchain = survey or environments.environment_digest(target.toolchain)
        gpus = sorted({(gpu.name, gpu.driver) for gpu in target.gpus()})
    except (ProvisionError, Unavailable):
        return None
    settings = target.backend, target.compiler, survey and comparer.keras_of(target).version
    here = machine(bool(survey) or backends.named(target.backend).offers_compilers)
    name = target.toolchain
    if target.python:
        place = sources.digest([], os.path.abspath(target.python), target.device)[:8]
        name = f"own-{target.backend}-{place}"
    folder = sources.cache_folder(
        f"observations/{name}", "observe", toolchain, gpus, settings, here
    )
    for old in _newest_first(folder.parent, f"{name}-*")[_SURVEYS_KEPT:] if survey else ():
        shutil.rmtree(old, ignore_errors=True)
    return folder


def machine(needs_compiler: bool) -> list[object]:
    """What an observer takes from the machine: some settings, the kind of processor and, for
    torch, a C++ compiler. Machines that share a cache agree on it wherever they can."""
    settings = [os.environ.get(name) for name in isolation._KEPT if name not in _NO_EFFECT]
    compilers = filter(None, map(shutil.which, ("g++", "c++", "clang++") * needs_compiler))
    programs = sources.digest([Path(one) for one in compilers])
    processor = _PROCESSORS.read_text(errors="replace") if _PROCESSORS.exists() else ""
    return [settings, programs, sorted(set(_INSTRUCTIONS.findall(processor)))]
