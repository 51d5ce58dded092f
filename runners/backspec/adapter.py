"""What backspec needs from a backend. This module is public: see docs/plugins.md."""

from __future__ import annotations

import contextlib
import importlib.metadata
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

__all__ = ["Adapter"]

Function = Callable[[list[Any]], Any]
_STORAGE_FLAGS = {"sparse": "SUPPORTS_SPARSE_TENSORS", "ragged": "SUPPORTS_RAGGED_TENSORS"}


class _Proof(NamedTuple):
    compiled: bool
    graph_breaks: int = 0
    escaped: str = ""  # What happened outside the compiler that should not have.
    graphs: int | None = None  # How many have been compiled, where the compiler can decline.


# Is given whether the call found itself inside the compiler, and what it raised.
Watch = Callable[[bool, BaseException | None], _Proof]


class Adapter:
    """The defaults suit any backend on the CPU, and leave out what takes a compiler."""

    compiler: str | None = None
    libraries: tuple[str, ...] = ()  # Distributions, besides `keras-<name>`.

    def __init__(self, name: str, device: str) -> None:
        self.name = name
        self.device = device

    def can_fork(self) -> bool:
        """Whether a fork of this process, which has imported Keras, can use the backend."""
        return len(os.listdir("/proc/self/task")) == 1

    def open_device(self) -> None:
        """Runs first in each spec's process. Raises if the device cannot be used."""

    def device_of(self, value: Any) -> str | None:
        """`cpu`, `cuda` or `metal`, if `value` is one of this backend's tensors."""
        return None

    def finish(self, value: Any) -> None:
        """Computes a result that is lazy, so that what it raises counts as raised by the call."""
        sys.modules["keras"].ops.convert_to_numpy(value)

    def inside_compiler(self, argument: Any) -> bool:
        """Asked from within the call, with one of its arguments."""
        return False

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        """Compiles `function` and calls it. It may read and assign `variables`."""
        raise NotImplementedError(f"the adapter for {self.name} has no jit")

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        """The gradients of a scalar function for some of its arguments; zeros where it has none."""
        keras = sys.modules["keras"]

        def pure(*arguments: Any) -> Any:
            with keras.StatelessScope():
                return total(list(arguments))

        def differentiate(arguments: list[Any]) -> list[Any]:
            return list(keras.ops.grad(pure, argnums=tuple(positions))(*arguments))

        return list(
            self.jit(differentiate, arguments, []) if compiled else differentiate(arguments)
        )

    # The rest serves backspec's own adapters, and may change.

    _cases = "backspec._observe.running"  # The module that runs a case.

    def _declares(self, flag: str) -> bool | None:
        """What the backend tells Keras that it supports, or None if this release does not ask."""
        return getattr(sys.modules["keras.src.backend"], flag, None)

    def _has_gradients(self) -> bool:
        is_written = type(self).gradients is not Adapter.gradients
        can_ask = hasattr(sys.modules["keras"].ops, "grad")
        return is_written or (can_ask and bool(self._declares("SUPPORTS_GRADIENT")))

    def _can_store(self, storage: str) -> bool:
        return bool(self._declares(_STORAGE_FLAGS[storage]))

    def _stored(self, dense: Any, planned: Any) -> Any:
        """A sparse or ragged tensor with a dense one's values."""
        if planned.storage == "sparse":
            given = importlib.import_module("scipy.sparse").coo_array(planned.values)
        else:
            given = [planned.values[row, :n].tolist() for row, n in enumerate(planned.lengths)]
        convert = sys.modules["keras"].ops.convert_to_tensor
        return convert(given, planned.dtype, **{planned.storage: True})

    def _gradients_with_weights(
        self,
        total: Function,
        arguments: list[Any],
        positions: list[int],
        weights: list[Any],
        compiled: bool,
    ) -> list[Any]:
        """As `gradients`, and then those for some variables."""
        count = len(arguments)

        def of_values(given: list[Any]) -> Any:
            mapping = list(zip(weights, given[count:], strict=True))
            with sys.modules["keras"].StatelessScope(mapping):
                return total(given[:count])

        everything = [*arguments, *(weight.value for weight in weights)]
        wanted = [*positions, *range(count, len(everything))]
        return self.gradients(of_values if weights else total, everything, wanted, compiled)

    def _prepare(self) -> None:
        """Does, once and before any fork, what every spec would otherwise pay for."""

    def _reseeding(self) -> contextlib.AbstractContextManager[object]:
        """Surrounds the seeding with which each run starts."""
        return contextlib.nullcontext()

    def _versions(self) -> dict[str, str]:
        versions = {name: str(sys.modules[name].__version__) for name in ("keras", "numpy")}
        plugin = f"keras-{self.name}"
        for name in (self.name, plugin, *self.libraries):
            with contextlib.suppress(importlib.metadata.PackageNotFoundError):
                own = getattr(sys.modules.get(name), "__version__", None)
                versions[name] = str(own or importlib.metadata.version(name))
        return versions

    def _placing(self, on_device: bool = True) -> contextlib.AbstractContextManager[object]:
        """Surrounds a mode. With `on_device` off, it surrounds Keras's feeding of batches."""
        return contextlib.nullcontext()

    def _building(self) -> contextlib.AbstractContextManager[object]:
        """Surrounds the building of layers, which may leave the device: it is not the call."""
        return contextlib.nullcontext()

    def _place_steps(self, model: Any) -> None:
        """Holds a model's steps to the device, where `_placing` does not reach into them."""

    def _tracing(self) -> contextlib.AbstractContextManager[object]:
        """Surrounds the backend's shape inference."""
        return contextlib.nullcontext()

    def _convert(self, call: Callable[..., Any]) -> Callable[..., Any]:
        """Rewrites the spec's own code as the compiler would if it were handed that code itself."""
        return call

    @contextlib.contextmanager
    def _watch_compiler(self) -> Iterator[Watch]:
        yield lambda inside, error: _Proof(inside)

    def _watch_training(self) -> contextlib.AbstractContextManager[Watch]:
        """The same, where what must be compiled is a model's `call` inside Keras's trainer."""
        return self._watch_compiler()
