"""Finds out what the borrowed machine has, and supplies the libraries that it lacks."""

from __future__ import annotations

import dataclasses
import importlib.metadata
import importlib.util
import platform
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from backspec._records import backends
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.targets import Target
from backspec_tools._provision.keras_source import KerasSource

_GPU = "metal" if sys.platform == "darwin" else "cuda"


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
    usual = [name for name in backends.BACKENDS if name != "numpy"]  # It is no framework.
    modules = {name: backends.named(name).module for name in named or usual}
    found = [name for name, module in modules.items() if importlib.util.find_spec(module)]
    for name in named:
        if name not in found:
            raise Unavailable(f"{name} is not available: {sys.executable} has no {modules[name]}")
    if not found:
        raise Unavailable(f"{sys.executable} has none of jax, tensorflow and torch")
    owners = importlib.metadata.packages_distributions()
    return {
        name: importlib.metadata.version(min(owned)) if owned else "of an unknown version"
        for name in found
        for owned in [owners.get(modules[name])]
    }


def targets(names: Sequence[str], devices: Sequence[str], like: Target) -> list[Target]:
    """If no device is named, the CPU and any GPU, so that `fallbacks` has both."""
    wanted = list(dict.fromkeys(devices)) or [_GPU, "cpu"]
    for device in list(wanted):
        try:
            Target(names[0], device).gpus()
        except Unavailable as error:
            if devices:
                raise
            print(f"Only the CPU, as {error}")
            wanted.remove(device)
    found = [
        dataclasses.replace(like, backend=backend, device=device)
        for backend in names
        for device in wanted
        if device in backends.named(backend).devices
    ]
    if not found:
        raise Unavailable(f"{names[0]} does not run on {wanted[0]}")
    return found
