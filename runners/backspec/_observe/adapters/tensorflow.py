"""TensorFlow."""

from __future__ import annotations

import contextlib
import os
import re
import sys
from collections.abc import Callable, Iterator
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

_NO_KERNEL = re.compile(r"(Cannot assign a device|Could not satisfy (explicit )?device spec).*")


class TensorFlowAdapter(Adapter):
    compiler: str | None = "xla"

    def _prepare(self, torch_compiler: str) -> None:
        if self.device == "metal":
            self.compiler = None  # XLA does not run on Apple's GPUs, and Keras turns it off there.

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
        return _held_to("GPU:0" if on_device else None)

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


@contextlib.contextmanager
def _held_to(device: str | None) -> Iterator[None]:
    try:
        with tf.device(device):
            yield
    except tf.errors.OpError as error:
        # TensorFlow reports a missing kernel with the class that it uses for a bad argument.
        if missing := _NO_KERNEL.search(error.message):
            raise NotImplementedError(missing[0]) from error
        raise


ADAPTER = TensorFlowAdapter
