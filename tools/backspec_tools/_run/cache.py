"""Keeps the command line's observations, one file per plan and pinned toolchain.

The cases of a plan share a process and could affect each other, so they are never cached apart.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
from pathlib import Path

from backspec._records import store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError, cache_root
from backspec_tools._run.observer import PACKAGE
from backspec_tools._run.targets import Target, Unavailable

# The same files are the observer's inputs under Bazel.
_OBSERVER_SOURCES = ("_launch.py", "_worker.py", "adapter.py", "_observe/**/*.py", "_records/*.py")
_NOT_OBSERVED_WITH = PACKAGE / "_records" / "contract.py"


def recall(target: Target, plan: Plan) -> Observation | None:
    if path := _path(target, plan):
        # A damaged entry fails the archive's checksums, and is then observed again.
        with contextlib.suppress(OSError, store.StoreError):
            found = store.load(Observation, path)
            if (found.plan, found.backend) == (path.stem, target.backend):
                return found
    return None


def remember(target: Target, plan: Plan, observation: Observation) -> None:
    if path := _path(target, plan):
        with contextlib.suppress(OSError):  # A full disk costs time, not the result.
            path.unlink(missing_ok=True)
            if not any(outcome.transient for outcome in observation.outcomes):
                path.parent.mkdir(parents=True, exist_ok=True)
                store.save(observation, path)


def _path(target: Target, plan: Plan) -> Path | None:
    folder = _folder(target)
    return folder and folder / f"{store.digest(plan)}.npz"


@functools.cache
def _folder(target: Target) -> Path | None:
    if target.python:  # Nothing tells us when a user's own environment changes.
        return None
    try:
        digest = hashlib.sha256(environments.environment_digest(target.toolchain).encode())
        digest.update(repr(sorted({(gpu.name, gpu.driver) for gpu in target.gpus()})).encode())
    except (ProvisionError, Unavailable):
        return None
    keras = target.keras.name if target.keras else ""
    digest.update(f"{target.backend} {target.torch_compiler} {keras}".encode())
    for pattern in _OBSERVER_SOURCES:
        for source in sorted(set(PACKAGE.glob(pattern)) - {_NOT_OBSERVED_WITH}):
            digest.update(source.read_bytes())
    folder = cache_root() / "observations" / f"{target.toolchain}-{digest.hexdigest()[:16]}"
    with contextlib.suppress(OSError):
        os.utime(folder)  # `backspec cache` goes by its last use.
    return folder
