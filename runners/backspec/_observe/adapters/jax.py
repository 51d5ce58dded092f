"""JAX."""

from __future__ import annotations

import os
from typing import Any

os.environ["JAX_PLATFORMS"] = "cpu"

import jax
import keras

from backspec._observe.adapters.base import Adapter, Function


class JaxAdapter(Adapter):
    name = "jax"
    compiler = "xla"
    libraries = ("jaxlib",)

    def prepare(self, torch_compiler: str) -> None:
        # Each eager op is compiled too, and most recur from spec to spec. This lets one observer's
        # forks share them. The key is the whole computation, so no result depends on the cache.
        jax.config.update("jax_compilation_cache_dir", os.path.expanduser("~/xla"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)

    def device_of(self, value: Any) -> str | None:
        return next(iter(value.devices())).platform if isinstance(value, jax.Array) else None

    def inside_compiler(self, argument: Any) -> bool:
        return isinstance(argument, jax.core.Tracer)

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
