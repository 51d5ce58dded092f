"""Finds out what the borrowed machine has, and supplies the libraries that it lacks."""

from __future__ import annotations

import dataclasses
import importlib.metadata
import importlib.util
import os
import platform
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from backspec._observe import scarcity
from backspec._observe.adapters import BACKENDS, PLUGINS
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._run.targets import Target, Unavailable, module_of

_GPU = "metal" if sys.platform == "darwin" else "cuda"
_CPU_ONLY = ("numpy", "openvino")
_BYTES_PER_JOB = 2 << 30


@dataclasses.dataclass(frozen=True)
class CarriedKeras(KerasSource):
    file: Path = Path()

    def archive(self) -> Path:
        return self.file


def supply_libraries(wheels: Path, folder: Path) -> list[str]:
    """Unpacks the wheels that the machine lacks, and names those that do not fit it."""
    sys.path.append(str(folder))
    unfit = []
    # Pure wheels go first, as one of them is `packaging`, which judges the others.
    for wheel in sorted(wheels.iterdir(), key=lambda wheel: not _is_pure(wheel)):
        name = wheel.name.partition("-")[0]
        if any(importlib.metadata.distributions(name=name)):
            continue
        if _is_pure(wheel) or _fits(wheel):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)
            importlib.invalidate_caches()
        else:
            unfit.append(name)
    return sorted(unfit)


def _is_pure(wheel: Path) -> bool:
    return wheel.name.endswith("-none-any.whl")


def _fits(wheel: Path) -> bool:
    from packaging import tags, utils

    return not utils.parse_wheel_filename(wheel.name)[3].isdisjoint(tags.sys_tags())


def title() -> str:
    return f"{platform.system()} {platform.machine()} with Python {platform.python_version()}"


def frameworks(named: Sequence[str]) -> dict[str, str]:
    """The version of each backend's framework. If none is named, of all that the machine has."""
    usual = [name for name in (*BACKENDS, *PLUGINS) if name != "numpy"]
    found = [name for name in named or usual if importlib.util.find_spec(module_of(name))]
    for name in named:
        if name not in found:
            raise Unavailable(f"{name} is not available: {sys.executable} has no {module_of(name)}")
    if not found:
        raise Unavailable(f"{sys.executable} has none of jax, tensorflow and torch")
    owners = importlib.metadata.packages_distributions()
    return {
        name: importlib.metadata.version(min(owned)) if owned else "of an unknown version"
        for name in found
        for owned in [owners.get(module_of(name))]
    }


def targets(backends: Sequence[str], devices: Sequence[str], like: Target) -> list[Target]:
    """If no device is named, the CPU and any GPU, so that `fallbacks` has both."""
    wanted = list(dict.fromkeys(devices)) or [_GPU, "cpu"]
    for device in list(wanted):
        try:
            Target(backends[0], device).gpus()
        except Unavailable as error:
            if devices:
                raise
            print(f"Only the CPU, as {error}")
            wanted.remove(device)
    found = [
        dataclasses.replace(like, backend=backend, device=device)
        for backend in backends
        for device in wanted
        if device == "cpu" or backend not in _CPU_ONLY
    ]
    if not found:
        raise Unavailable(f"{backends[0]} runs only on the CPU")
    return found


def default_jobs() -> int:
    """One for each core that this process may use, as far as the memory goes."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return max(1, min(cores, 2 * scarcity.memory_limit() // _BYTES_PER_JOB))
