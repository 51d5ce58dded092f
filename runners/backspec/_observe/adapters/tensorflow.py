"""TensorFlow."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any

if os.environ["BACKSPEC_DEVICE"] != "cuda":
    os.environ["CUDA_VISIBLE_DEVICES"] = ""
os.environ.update(
    TF_FORCE_GPU_ALLOW_GROWTH="true",
    TF_CPP_MIN_LOG_LEVEL="2",
    TF_NUM_INTEROP_THREADS="1",
    TF_NUM_INTRAOP_THREADS="1",
    # By default this depends on the processor, and with it which calls are refused.
    TF_ENABLE_ONEDNN_OPTS="0",
)

import tensorflow as tf

from backspec.adapter import Adapter, Function


class TensorFlowAdapter(Adapter):
    compiler = "xla"

    def can_fork(self) -> bool:
        return True

    def open_device(self) -> None:
        if self.device == "cpu":
            tf.config.set_visible_devices([], "GPU")  # tensorflow-metal ignores CUDA's variable.
            return
        if not tf.config.list_physical_devices("GPU"):
            raise LookupError("TensorFlow finds no GPU")
        tf.config.set_soft_device_placement(False)
        tf.config.experimental.enable_tensor_float_32_execution(False)

    def _placing(self, on_device: bool = True) -> contextlib.AbstractContextManager[object]:
        if self.device == "cpu":
            return contextlib.nullcontext()
        # Unless a device is named, an op with no GPU kernel runs on the CPU, soft placement or not.
        scope: contextlib.AbstractContextManager[object] = tf.device("GPU:0" if on_device else None)
        return scope

    def device_of(self, value: Any) -> str | None:
        if not isinstance(value, tf.Tensor):
            return None
        # Where the kernel ran. GPU kernels keep int32 results in the host's memory by design.
        kind = str(tf.DeviceSpec.from_string(value.device).device_type).lower()
        return kind if kind != "gpu" else "metal" if sys.platform == "darwin" else "cuda"

    def finish(self, value: Any) -> None:
        if self.device != "cpu":
            super().finish(value)

    def _convert(self, call: Callable[..., Any]) -> Callable[..., Any]:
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
