"""A target is one backend on one device, with the Python and the Keras that it runs on."""

from __future__ import annotations

import dataclasses
import functools
from typing import TYPE_CHECKING

from backspec._observe.adapters import DEFAULT_COMPILER
from backspec._observe.process import hardware
from backspec._records import routes
from backspec_tools._engine.errors import Unavailable
from backspec_tools._provision import environments, keras_source
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource

if TYPE_CHECKING:  # It needs NumPy, and a pack makes targets before it has supplied that.
    from backspec_tools._engine.survey import Recording, Survey


@dataclasses.dataclass(frozen=True)
class Target:
    backend: str
    device: str
    python: str | None = None  # The user's own interpreter, in place of the pinned toolchain.
    compiler: str | None = None  # In place of the usual one, for a backend that offers several.
    keras: KerasSource | None = None  # In place of the environment's own.
    search_path: tuple[str, ...] = ()  # Where `python` finds modules, if a pack sets that.
    lock: str = ""  # In place of the backend's toolchain, for one side of an export.
    # Only for its label, where targets differ in their Keras.
    release: str = dataclasses.field(default="", compare=False, repr=False)
    # The state of `python`'s environment. Only a scheduler sets it, and without it none is cached.
    survey: Survey | None = dataclasses.field(default=None, compare=False, repr=False)

    @property
    def recording(self) -> Recording | None:
        return self.survey.recording if self.survey else None

    @property
    def source(self) -> KerasSource | None:
        """The code whose edits are compared, unless that is the pinned Keras."""
        return self.recording.source if self.recording else self.keras

    @property
    def adapter(self) -> str | None:
        """If a plugin is recorded, the name of its adapter's class, or nothing."""
        return self.recording.adapter if self.recording else None

    @property
    def toolchain(self) -> str:
        return self.lock or keras_source.toolchain(
            self.backend, self.device, self.keras.era if self.keras else ""
        )

    @property
    def label(self) -> str:
        return f"{self.backend}/{self.device}" + f"@{self.release}" * bool(self.release)

    @property
    def records_reach(self) -> bool:
        """Whether its observers record which functions run, and keep compiled code."""
        is_pinned = not self.python and self.backend not in routes.RUNTIMES
        return is_pinned and keras_source.records_reach(self.toolchain)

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
            keras = [str(self.keras.archive())] if self.keras else [""] * bool(self.search_path)
        except ProvisionError as error:
            raise self._unavailable(error) from None
        compiler = self.compiler or DEFAULT_COMPILER
        return [self.backend, self.device, compiler, *keras, *self.search_path]

    def _unavailable(self, cause: object) -> Unavailable:
        return Unavailable(f"{self.label} is not available: {cause}")


@functools.cache
def _hardware(device: str) -> list[hardware.Gpu] | hardware.NoDevice:
    try:
        return hardware.find(device)
    except hardware.NoDevice as error:
        return error
