"""TensorFlow."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

os.environ.update(
    TF_FORCE_GPU_ALLOW_GROWTH="true",
    TF_CPP_MIN_LOG_LEVEL="2",
    TF_NUM_INTEROP_THREADS="1",
    TF_NUM_INTRAOP_THREADS="1",
)

import numpy as np
import tensorflow as tf
from tensorflow.python import _pywrap_tfe, pywrap_tfe
from tensorflow.python.framework import kernels, random_seed

from backspec._observe.process import recorder
from backspec.adapter import Adapter, Function

_NO_KERNEL = re.compile(r"(Cannot assign a device|Could not satisfy (explicit )?device spec).*")
# A graph's error names the op on a line of its own, and an eager one at its end.
_OP = re.compile(r"^Op: (\w+)$|Supported device types .*\[Op:([A-Z]\w*)\]", re.MULTILINE)
_REGISTER_XLA_KERNELS = "_ZN10tensorflow13XlaOpRegistry26RegisterCompilationKernelsEv"
_GPU = "/device:GPU:0"
# A GPU's kernels leave these in the host's memory by design: int32, and what compares int32.
_KEPT_ON_HOST = (tf.int32, tf.bool)


class TensorFlowAdapter(Adapter):
    _has_drawn = False  # Whether an op that keeps a random state was made since the last seeding.

    def _prepare(self) -> None:
        recorder.follow_autograph()
        real = random_seed.get_seed

        def noting(op_seed: Any) -> Any:
            self._has_drawn = True
            return real(op_seed)

        random_seed.get_seed = noting
        # Each fork's first op would fill these two tables of kernels. Neither starts a thread.
        if self.device == "cpu":
            kernels.get_registered_kernels_for_op("AddV2")
            with contextlib.suppress(AttributeError):
                ctypes.CDLL(_pywrap_tfe.__file__)[_REGISTER_XLA_KERNELS]()

    @contextlib.contextmanager
    def _reseeding(self) -> Iterator[None]:
        """TensorFlow resets its random ops by dropping every kernel that it has made. Making them
        again is most of an eager run's time, so they stay unless there is such an op."""
        real = pywrap_tfe.TFE_ContextClearCaches
        if not self._has_drawn:
            pywrap_tfe.TFE_ContextClearCaches = lambda context: None
        try:
            yield
        finally:
            pywrap_tfe.TFE_ContextClearCaches, self._has_drawn = real, False

    def _can_store(self, storage: str) -> bool:
        return True  # Keras declares ragged tensors only from 3.9 on.

    def _stored(self, dense: Any, planned: Any) -> Any:
        if planned.storage == "ragged":
            return tf.RaggedTensor.from_tensor(dense, list(planned.lengths))
        indices = np.argwhere(planned.stored)
        return tf.SparseTensor(indices, tf.gather_nd(dense, indices), planned.values.shape)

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
        return _held_to(_GPU if on_device else None)

    @contextlib.contextmanager
    def _building(self) -> Iterator[None]:
        # tensorflow-metal lacks kernels that the orthogonal initializer needs.
        before = tf.config.get_soft_device_placement()
        tf.config.set_soft_device_placement(True)
        try:
            yield
        finally:
            tf.config.set_soft_device_placement(before)

    def _place_steps(self, model: Any) -> None:
        if self.device != "cpu":
            model.predict_step = _on_gpu(model.predict_step)
            model.train_step = _on_gpu(model.train_step)
            model.test_step = _on_gpu(model.test_step)

    def device_of(self, value: Any) -> str | None:
        if isinstance(value, tf.SparseTensor | tf.RaggedTensor):
            return self.device_of(value.values)
        if isinstance(value, tf.Variable):
            name = value.device
        elif isinstance(value, tf.Tensor):
            # For a function's result, `device` says only where the function was called.
            name = value.device if value.dtype in _KEPT_ON_HOST else value.backing_device
        else:
            return None
        if name.endswith(_GPU):
            return "metal" if sys.platform == "darwin" else "cuda"
        return str(tf.DeviceSpec.from_string(name).device_type).lower()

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
        return self._gradients_with_weights(total, arguments, positions, [], compiled)

    def _gradients_with_weights(
        self,
        total: Function,
        arguments: list[Any],
        positions: list[int],
        weights: list[Any],
        compiled: bool,
    ) -> list[Any]:
        def differentiate(arguments: list[Any]) -> list[Any]:
            sources = [arguments[position] for position in positions]
            with tf.GradientTape() as tape:
                tape.watch(sources)
                result = total(arguments)
            sources += [weight.value for weight in weights]
            gradients = tape.gradient(result, sources, unconnected_gradients="zero")
            return [tf.convert_to_tensor(gradient) for gradient in gradients]

        return list(
            self.jit(differentiate, arguments, []) if compiled else differentiate(arguments)
        )


def _on_gpu(step: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The body of a tf.function does not inherit `tf.device`, so each step must name it again."""

    def held(data: Any) -> Any:
        with tf.device(_GPU):
            # Batches arrive on the host, where a call that returns its input would leave them.
            return step(tf.nest.map_structure(lambda x: x if x is None else tf.identity(x), data))

    return held


@contextlib.contextmanager
def _held_to(device: str | None) -> Iterator[None]:
    try:
        with tf.device(device):
            yield
    except tf.errors.OpError as error:
        # TensorFlow reports a missing kernel with the class that it uses for a bad argument.
        if missing := _NO_KERNEL.search(error.message):
            op = _OP.search(error.message)
            # `fallbacks` looks for these words.
            said = f"no GPU kernel for {op[1] or op[2]}" if op else missing[0]
            raise NotImplementedError(said) from error
        raise


ADAPTER = TensorFlowAdapter
