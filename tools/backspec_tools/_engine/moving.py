"""Observes a plan's moving modes: the writer's half on one target, the reader's on another."""

from __future__ import annotations

import dataclasses
import functools
import subprocess
from collections.abc import Callable, Collection, Iterator

from backspec._records import backends, moves, routes
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import Plan
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments, keras_source

Observe = Callable[[Plan, Target], Observation]

NOT_BUILT = "that run of Bazel left out the moving modes"
_NOT_NAMED = "which --backend leaves out"
_PROBE = """
import importlib.util, sys
sys.path += sys.argv[2:]
sys.exit(not importlib.util.find_spec(sys.argv[1]))
"""


def observe(
    plan: Plan, target: Target, run: Observe, named: Collection[str] = ()
) -> Iterator[Observation]:
    """One for each moving mode. Given `named` backends, it installs no other framework."""
    by_mode = {
        mode: routes.of(mode, target.backend, target.device) for mode in moves.modes_of(plan)
    }
    written: dict[tuple[routes.Place, str], Observation] = {}
    for mode, route in by_mode.items():
        if reason := _obstacle(route, target, named):
            cases = (case for case in plan.cases if mode in case.modes)
            outcomes = tuple(Outcome(case.name, mode, "unsupported", reason) for case in cases)
            yield Observation(target.backend, target.device, {}, outcomes)
            continue
        if (key := (route.writer, route.format)) not in written:
            alike = [name for name, x in by_mode.items() if (x.writer, x.format) == key]
            written[key] = run(moves.to_write(plan, alike, route), at(route.writer, target))
        yield read_back(plan, mode, target, written[key], run)


def is_left_out(outcome: Outcome) -> bool:
    """Whether another command line would have checked it."""
    is_by_choice = _NOT_NAMED in outcome.detail or outcome.detail == NOT_BUILT
    return outcome.ending == "unsupported" and (is_by_choice or bool(outcome.files))


def at(place: routes.Place, target: Target) -> Target:
    """A user's own Python serves both sides, unless one is an older release."""
    if place.release:
        return Target(place.name, place.device, keras=keras_source.choose(place.release))
    side = dataclasses.replace(target, backend=place.name, device=place.device)
    if place.name in routes.RUNTIMES:
        side = dataclasses.replace(side, compiler=None, keras=None)
    return side if target.python else dataclasses.replace(side, lock=place.lock)


def with_needs(plan: Plan, target: Target, named: Collection[str] = ()) -> Target:
    """With the toolchain that has every framework, if the plan needs one beside the backend's.
    Where there is none, the observer finds what is lacking, and says so."""
    needed = {module for case in plan.cases for module in case.needs} - {target.backend}
    is_pinned = target.backend in backends.SHIPPED and target.device == "cpu" and not target.python
    may_install = not named or needed <= set(named) or environments.is_installed(environments.MIXED)
    if needed and is_pinned and may_install:
        return dataclasses.replace(target, lock=environments.MIXED)
    return target


def read_back(
    plan: Plan, mode: str, target: Target, written: Observation, run: Observe
) -> Observation:
    route = routes.of(mode, target.backend, target.device)
    half, reader = moves.to_read(plan, mode, route, written), at(route.reader, target)
    read = Observation(reader.backend, reader.device, {}, ())
    if half.cases and (lack := _lacking(reader, target)):
        reason = f"{lack}; from a saved run, --read-files reads what was written"
        kept = (Outcome(x.name, mode, "unsupported", reason, files=x.files) for x in half.cases)
        read = dataclasses.replace(read, outcomes=tuple(kept))
    elif half.cases:
        read = run(half, reader)
    return moves.joined(plan, mode, route, written, read)


def _obstacle(route: routes.Route, target: Target, named: Collection[str]) -> str | None:
    """Why nothing can be written."""
    if route.writer.release and target.search_path:
        return f"a pack has no Keras {route.writer.release}"
    writer, reader = at(route.writer, target), at(route.reader, target)
    is_offered = not route.format or target.backend in routes.FORMATS[route.format].converters
    left_out = _left_out(writer, named) or _left_out(reader, named) if is_offered else None
    return left_out or _lacking(writer, target)


def _module(side: Target) -> str:
    runtime = routes.RUNTIMES.get(side.backend)
    return runtime.module if runtime else backends.named(side.backend).module


def _left_out(side: Target, named: Collection[str]) -> str | None:
    if not named or side.python or not environments.locked(side.toolchain):
        return None
    more = backends.named(side.backend).exports_through if side.lock.endswith("-export") else ()
    needed = {_module(side), *more} & set(backends.SHIPPED)
    others = sorted(needed - {backends.named(name).module for name in named})
    if others and not environments.is_installed(side.toolchain):
        return f"it would install {others[0]}, {_NOT_NAMED}; name that too"
    return None


def _lacking(side: Target, target: Target) -> str | None:
    is_other = side.backend != target.backend
    if side.python and is_other and not _has(side.python, _module(side), side.search_path):
        return f"it needs {_module(side)}, which that Python lacks"
    return None


@functools.cache
def _has(python: str, module: str, search_path: tuple[str, ...]) -> bool:
    command = [python, "-I", "-c", _PROBE, module, *search_path]
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return True  # Its observer will say why it cannot run.
