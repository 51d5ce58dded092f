"""JAX."""

from __future__ import annotations

import contextlib
import functools
import importlib
import os
import signal
import sys
from collections.abc import Iterator
from typing import Any

_DEVICES = {"gpu": "cuda", "mps": "metal"}
_TRIAL_SECONDS = 60
# Otherwise each fork would import these for its first computation.
_IMPORTED_LATE = (
    "jaxlib.mlir.dialects.builtin",
    "jaxlib.mlir.dialects.mhlo",
    "jax.experimental.multihost_utils",
)
os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
if os.environ["BACKSPEC_DEVICE"] == "cpu":
    os.environ["PJRT_NPROC"] = "1"  # Else each of XLA's pools has a thread for each core.

import jax
import keras
import numpy as np
from jax.experimental import sparse

from backspec._observe.adapters import private_names
from backspec._observe.process import compiled_code
from backspec.adapter import Adapter, Function, Watch, _Proof


class JaxAdapter(Adapter):
    libraries = ("jaxlib",)

    def _prepare(self) -> None:
        for module in _IMPORTED_LATE:
            with contextlib.suppress(ImportError):
                importlib.import_module(module)
        if self.device != "metal":
            compiled_code.use()
        if self.device == "cpu" and sys.platform == "linux":
            self._try_the_proof()

    def _try_the_proof(self) -> None:
        """A release could keep the names that are watched, and call others. The trial takes a fork,
        as it starts XLA's threads."""
        if (pid := os.fork()) == 0:
            status = 0
            try:
                signal.alarm(_TRIAL_SECONDS)
                with self._watch_compiler() as watch:
                    jax.jit(lambda x: jax.pure_callback(np.negative, x, x))(1.0).block_until_ready()
                    status = 0 if watch(True, None).escaped else 1
            finally:
                os._exit(status)  # Any other trouble is for the cases to show.
        if os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 1:
            raise private_names.misfit("jax", "it cannot see a callback that runs on the host")

    def can_fork(self) -> bool:
        return True

    def device_of(self, value: Any) -> str | None:
        value = value.data if isinstance(value, sparse.JAXSparse) else value
        if not isinstance(value, jax.Array):
            return None
        platform = str(next(iter(value.devices())).platform)
        return _DEVICES.get(platform, platform)

    def finish(self, value: Any) -> None:
        jax.block_until_ready(value)

    def inside_compiler(self, argument: Any) -> bool:
        argument = argument.data if isinstance(argument, sparse.JAXSparse) else argument
        return isinstance(argument, jax.core.Tracer)

    def _can_store(self, storage: str) -> bool:
        return storage == "sparse"

    def _stored(self, dense: Any, planned: Any) -> Any:
        indices = np.argwhere(planned.stored)
        parts = dense[tuple(indices.T)], jax.numpy.asarray(indices)
        return sparse.BCOO(parts, shape=dense.shape, indices_sorted=True, unique_indices=True)

    @contextlib.contextmanager
    def _watch_compiler(self) -> Iterator[Watch]:
        """Compiled code reaches a callback through these functions. Debug prints use others."""
        callback = importlib.import_module("jax._src.callback")
        real = {
            name: getattr(callback, name) for name in ("pure_callback_impl", "io_callback_impl")
        }
        called = []

        def noting(name: str, *arguments: Any, **options: Any) -> Any:
            called.append(f"a {name.removesuffix('_impl')} did its work on the host")
            return real[name](*arguments, **options)

        vars(callback).update({name: functools.partial(noting, name) for name in real})
        try:
            yield lambda inside, error: _Proof(inside, escaped=min(called, default=""))
        finally:
            vars(callback).update(real)

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        # As in Keras's own trainer, state goes in and comes out as values.
        def pure(arguments: list[Any], state: list[Any]) -> tuple[Any, list[Any]]:
            with keras.StatelessScope(list(zip(variables, state, strict=True))) as scope:
                result = function(arguments)
            return result, [scope.get_current_value(variable) for variable in variables]

        result, state = jax.jit(pure)(arguments, [variable.value for variable in variables])
        for variable, value in zip(variables, state, strict=True):
            variable.assign(value)
        return jax.block_until_ready(result)

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        def pure(*arguments: Any) -> Any:
            with keras.StatelessScope():
                return total(list(arguments))

        gradient = jax.grad(pure, argnums=tuple(positions))
        return list((jax.jit(gradient) if compiled else gradient)(*arguments))


ADAPTER = JaxAdapter
