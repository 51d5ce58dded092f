"""Which backends and devices there are to observe on, and with which Python."""

from __future__ import annotations

import dataclasses
import functools
import json
import subprocess
from collections.abc import Sequence

from backspec._observe import hardware
from backspec._observe.adapters import BACKENDS, ENTRY_POINTS, PLUGINS
from backspec_tools._provision import environments, keras_source
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource

# Prints those of its arguments that can be imported, and the backends that name an adapter.
_PROBE = f"""
import importlib.metadata, importlib.util, json, sys
named = [entry.name for entry in importlib.metadata.entry_points(group={ENTRY_POINTS!r})]
print("\\n" + json.dumps([list(filter(importlib.util.find_spec, sys.argv[1:])), named]))
"""


class Unavailable(Exception):
    """The backend or the device cannot be used."""


@dataclasses.dataclass(frozen=True)
class Target:
    backend: str
    device: str
    python: str | None = None  # The user's own interpreter, in place of the pinned toolchain.
    torch_compiler: str = "aot_eager"
    keras: KerasSource | None = None  # In place of the environment's own.
    search_path: tuple[str, ...] = ()  # Where `python` finds modules, if a pack sets that.

    @property
    def toolchain(self) -> str:
        return keras_source.toolchain(
            self.backend, self.device, self.keras.era if self.keras else ""
        )

    @property
    def label(self) -> str:
        return f"{self.backend}/{self.device}"

    def gpus(self) -> list[hardware.Gpu]:
        found = _hardware(self.device)
        if isinstance(found, hardware.NoDevice):
            raise self._unavailable(found)
        return found

    def check(self) -> None:
        """Raises where installing the toolchain would be in vain."""
        if not self.python:
            if not environments.locked(self.toolchain):
                raise self._unavailable("backspec has no toolchain for it")
            self.gpus()

    def interpreter(self) -> str:
        """Installs the toolchain on first use."""
        self.check()
        try:
            return self.python or str(
                environments.python_environment(self.toolchain) / "bin/python"
            )
        except ProvisionError as error:
            raise self._unavailable(error) from None

    def startup(self) -> list[str]:
        """The observer's arguments. Fetches the chosen Keras on first use."""
        try:
            keras = [str(self.keras.archive())] if self.keras else []
        except ProvisionError as error:
            raise self._unavailable(error) from None
        return [self.backend, self.device, self.torch_compiler, *keras, *self.search_path]

    def _unavailable(self, cause: object) -> Unavailable:
        return Unavailable(f"{self.label} is not available: {cause}")


def pinned_backends(device: str, with_plugins: bool = False) -> list[str]:
    """Those with a toolchain for the device. On the CPU, plugins run only when asked for."""
    names = BACKENDS + (PLUGINS if with_plugins or device != "cpu" else ())
    return [name for name in names if environments.locked(f"{name}-{device}")]


def module_of(backend: str) -> str:
    """What an environment must have for it. Keras's numpy backend borrows ops from JAX."""
    return "jax" if backend == "numpy" else backend if backend in BACKENDS else f"keras_{backend}"


def installed_backends(python: str, candidates: Sequence[str] = ()) -> list[str]:
    """The backends that an interpreter could load, including any of `candidates` that it has."""
    needs = {name: module_of(name) for name in (*BACKENDS, *PLUGINS, *candidates)}
    try:
        command = [python, "-I", "-c", _PROBE, "keras", *needs.values()]
        said = subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
        modules, named = json.loads(said.splitlines()[-1])
    except OSError as error:
        raise Unavailable(f"cannot run {python}: {error.strerror}") from None
    except (IndexError, TypeError, ValueError):
        modules, named = [], []
    found = list(dict.fromkeys([name for name in needs if needs[name] in modules] + named))
    if "keras" not in modules or not found:
        raise Unavailable(f"{python} is not a Python that has Keras and a backend")
    return found


@functools.cache
def _hardware(device: str) -> list[hardware.Gpu] | hardware.NoDevice:
    try:
        return hardware.find(device)
    except hardware.NoDevice as error:
        return error
