"""What a user asks to run on, and the targets that this comes to."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import subprocess
from collections.abc import Collection, Sequence

from backspec._observe.adapters import ENTRY_POINTS
from backspec._records import backends
from backspec._spec.errors import unknown
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source

# Prints those of its arguments that can be imported, and the backends that name an adapter.
_PROBE = f"""
import importlib.metadata, importlib.util, json, sys
named = [entry.name for entry in importlib.metadata.entry_points(group={ENTRY_POINTS!r})]
print("\\n" + json.dumps([list(filter(importlib.util.find_spec, sys.argv[1:])), named]))
"""


@dataclasses.dataclass(frozen=True)
class Choice:
    backends: Sequence[str] = ()
    devices: Sequence[str] = ()
    python: str | None = None
    keras: str | None = None  # A release or a checkout.
    inductor: bool = False

    def __post_init__(self) -> None:
        check_names("device", self.devices, backends.DEVICES)

    @property
    def flags(self) -> list[str]:
        """What a second command must repeat to get the same environment."""
        flags = ["--inductor"] if self.inductor else []
        for flag, value in (("--python", self.python), ("--keras", self.keras)):
            flags += [flag, value] if value else []
        return flags

    def targets(self, like: Collection[Target] = (), with_plugins: bool = False) -> list[Target]:
        """Unless it names backends or devices, they are those of `like`."""
        self._check_backends()
        own = _installed_backends(self.python) if self.python and not self.backends else []
        if not with_plugins:  # They run only when they are named, or are all that there is.
            own = [name for name in own if name in backends.SHIPPED] or own
        places = [(one.backend, one.device) for one in like]
        if self.backends or own or self.devices or not like:
            places = [
                (name, device)
                for device in self.devices or ["cpu"]
                for name in self.backends or _able(own, device, with_plugins)
            ]
        if not places:
            raise Unavailable(f"{self.python} has no backend for that device")
        settings = self.python, "inductor" if self.inductor else None, chosen_keras(self.keras)
        return [Target(name, device, *settings) for name, device in dict.fromkeys(places)]

    def _check_backends(self) -> None:
        """An environment of the user's own may have a backend that backspec has never heard of."""
        valid = list(backends.BACKENDS)
        strangers = [name for name in self.backends if name not in valid and name.isidentifier()]
        if self.python and strangers:
            with contextlib.suppress(Unavailable):
                valid += _installed_backends(self.python, strangers)
        check_names("backend", self.backends, set(valid))


def check_names(kind: str, names: Sequence[str], valid: Collection[str]) -> None:
    for name in names:
        if name not in valid:
            raise UsageError(unknown(kind, name, valid))


def chosen_keras(choice: str | None, flag: str = "--keras") -> keras_source.KerasSource | None:
    try:
        return None if choice is None else keras_source.choose(choice)
    except keras_source.BadChoice as error:
        raise UsageError(f"{flag}: {error}") from None


def _able(own: list[str], device: str, with_plugins: bool) -> list[str]:
    """Those of an environment's backends that run on the device, or else the pinned ones."""
    pinned = list(backends.BACKENDS if with_plugins or device != "cpu" else backends.SHIPPED)
    return [name for name in own or pinned if device in backends.named(name).devices]


def _installed_backends(python: str, candidates: Sequence[str] = ()) -> list[str]:
    """The backends that an interpreter could load, including any of `candidates` that it has."""
    needs = {name: backends.named(name).module for name in (*backends.BACKENDS, *candidates)}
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
