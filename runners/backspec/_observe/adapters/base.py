"""What the modes need from a backend."""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Callable, Iterator
from typing import Any

Function = Callable[[list[Any]], Any]
# Given whether the call found itself inside the compiler, and whether it returned, says whether it
# was compiled and how many graph breaks it had.
Watch = Callable[[bool, bool], tuple[bool, int]]


class Adapter:
    """The defaults suit a backend with no compiler and no gradients."""

    name: str
    compiler: str | None = None
    libraries: tuple[str, ...] = ()

    def prepare(self, torch_compiler: str) -> None:
        """Does, once and before any fork, what every spec would otherwise pay for."""

    def versions(self) -> dict[str, str]:
        names = dict.fromkeys(("keras", self.name, *self.libraries, "numpy"))
        return {name: str(importlib.import_module(name).__version__) for name in names}

    def device_of(self, value: Any) -> str | None:
        """The kind of device that holds `value`, if it is one of this backend's tensors."""
        raise NotImplementedError

    def tracing(self) -> contextlib.AbstractContextManager[object]:
        """Surrounds the backend's shape inference."""
        return contextlib.nullcontext()

    def convert(self, call: Callable[..., Any]) -> Callable[..., Any]:
        """Rewrites the spec's own code as the compiler would if it were handed that code itself."""
        return call

    def inside_compiler(self, argument: Any) -> bool:
        """Asked from within the call, with one of its arguments."""
        return False

    @contextlib.contextmanager
    def watch_compiler(self) -> Iterator[Watch]:
        yield lambda inside, returned: (inside, 0)

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        """Compiles `function` and calls it. It may read and assign `variables`."""
        raise NotImplementedError

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        """The gradients of a scalar function for some of its arguments; zeros where it has none."""
        raise NotImplementedError
