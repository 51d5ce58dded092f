"""The files that a plugin opened and that no survey covers, such as a helper in its repository.

A cached observation lists each with a fingerprint, and holds while those do.
"""

from __future__ import annotations

import dataclasses
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from backspec._records.observation import Observation
from backspec._records.reach import OPENED, TEXT, UNKNOWN, Reach
from backspec_tools._engine.survey import Recording
from backspec_tools._reach import comparer

_MOST_BYTES = 1_000_000  # Of a file that is known by its content.


def sealed(observation: Observation, recording: Recording) -> Observation | None:
    """With the fingerprints in its reach. None if it may have met another state of any file."""
    if not observation.reach or not recording.is_unchanged():
        return None
    reach = Reach.unpacked(observation.reach)
    paths = set(_paths(reach.startup | reach.own, recording))
    own = set(reach.own - _about_files(reach.own)) | {f"{OPENED}{_state(x)} {x}" for x in paths}
    if any(_changed_since(path, recording.began) for path in paths):
        return None
    if any(path.endswith(".py") and b"keras" in Path(path).read_bytes() for path in paths):
        own.add(comparer.OTHER_CODE)
    own |= reach.startup & {UNKNOWN}
    packed = Reach(reach.startup - _about_files(reach.startup), frozenset(own)).packed()
    # The comparer answers for the source, whose lines every traceback reads.
    outcomes = tuple(
        dataclasses.replace(
            one,
            outside_files={x: y for x, y in one.outside_files.items() if x not in recording.stamps},
        )
        for one in observation.outcomes
    )
    return dataclasses.replace(observation, outcomes=outcomes, reach=packed)


def are_unchanged(observation: Observation) -> bool:
    units = Reach.unpacked(observation.reach).own
    listed = (x.removeprefix(OPENED).split(" ", 1) for x in units if x.startswith(OPENED))
    return all(_state(path) == then for then, path in listed)


def _about_files(units: frozenset[str]) -> set[str]:
    return set(filter(comparer.is_about_a_file, units))


def _paths(units: frozenset[str], recording: Recording) -> Iterator[str]:
    for unit in _about_files(units):
        if not unit.startswith(OPENED):
            file = unit.removesuffix(f":{TEXT}")
            # The plugin's places come before Keras's, whose name fits any file.
            places = (
                x + file.removeprefix(y) for x, y in recording.places.items() if file.startswith(y)
            )
            yield from list(places)[:1]
        elif "/__pycache__/" in unit:  # Python writes that, and holds it against the source.
            folder, _, name = unit.removeprefix(OPENED).rpartition("/__pycache__/")
            yield from [f"{folder}/{name.partition('.')[0]}.py"] * name.endswith(".pyc")
        elif unit.removeprefix(OPENED) not in recording.search_path:
            yield unit.removeprefix(OPENED)


def _changed_since(path: str, began: int) -> bool:
    """A folder's own date will not do, as the import that lists it also leaves bytecode there."""
    if not os.path.exists(path):
        return path.endswith(".py")  # An import opens only what is there.
    files = [os.path.join(path, x) for x in _entries(path)] if os.path.isdir(path) else [path]
    return any(os.stat(x).st_ctime_ns >= began for x in files if os.path.isfile(x))


def _entries(folder: str) -> list[str]:
    return sorted(set(os.listdir(folder)) - {"__pycache__"})


def _state(path: str) -> str:
    try:
        state = os.stat(path)
        if os.path.isdir(path):
            content = ascii(_entries(path)).encode()
        elif os.path.isfile(path) and state.st_size <= _MOST_BYTES:
            content = Path(path).read_bytes()
        else:
            content = ascii((state.st_size, state.st_mtime_ns, state.st_ctime_ns)).encode()
    except OSError:
        return "absent"
    return hashlib.sha256(content).hexdigest()[:24]
