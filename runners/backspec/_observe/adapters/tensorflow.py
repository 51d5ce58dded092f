"""TensorFlow."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

os.environ.update(
    CUDA_VISIBLE_DEVICES="",
    TF_CPP_MIN_LOG_LEVEL="2",
    TF_NUM_INTEROP_THREADS="1",
    TF_NUM_INTRAOP_THREADS="1",
    # By default this depends on the processor, and with it which calls are refused.
    TF_ENABLE_ONEDNN_OPTS="0",
)

import tensorflow as tf

from backspec._observe.adapters.base import Adapter, Function


class TensorFlowAdapter(Adapter):
    name = "tensorflow"
    compiler = "xla"

    def device_of(self, value: Any) -> str | None:
        if not isinstance(value, tf.Tensor):
            return None
        return str(tf.DeviceSpec.from_string(value.backing_device).device_type).lower()

    def convert(self, call: Callable[..., Any]) -> Callable[..., Any]:
        # tf.function would convert our own wrappers too, at a cost in every fork.
        converted: Callable[..., Any] = tf.autograph.to_graph(call)
        return converted

    def inside_compiler(self, argument: Any) -> bool:
        return tf.inside_function() and tf.__internal__.get_enclosing_xla_context() is not None

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        return tf.function(function, jit_compile=True, autograph=False)(arguments)

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        def differentiate(arguments: list[Any]) -> list[Any]:
            sources = [arguments[position] for position in positions]
            with tf.GradientTape() as tape:
                tape.watch(sources)
                result = total(arguments)
            gradients = tape.gradient(result, sources, unconnected_gradients="zero")
            return [tf.convert_to_tensor(gradient) for gradient in gradients]

        return list(
            self.jit(differentiate, arguments, []) if compiled else differentiate(arguments)
        )


ADAPTER = TensorFlowAdapter
