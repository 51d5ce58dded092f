"""OpenVINO, through the keras-openvino plugin.

It builds a graph for every call, and Keras's `jit_compile` changes nothing, so it has no jit mode.
Each conversion to NumPy compiles the tensor's whole graph, which is nearly all that a run costs.
"""

from __future__ import annotations

import functools
import sys
from typing import Any

import keras
import openvino
from keras_openvino.src.utils import get_device

from backspec.adapter import Adapter

# By default it starts a thread for each core and pins them, so observers would share the first.
_ONE_THREAD = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}


class OpenVinoAdapter(Adapter):
    def _prepare(self) -> None:
        # `compile_model` makes a new Core each time, which loads the library for the CPU anew.
        core = openvino.Core()
        core.set_property(get_device(), _ONE_THREAD)
        core.get_versions(get_device())  # Loads it before the fork, and starts no thread.
        vars(sys.modules[openvino.compile_model.__module__])["Core"] = lambda: core

        self._finished: dict[int, tuple[Any, Any]] = {}  # With the tensor, which keeps its id.
        convert = keras.ops.convert_to_numpy

        @functools.wraps(convert)
        def convert_unless_finished(x: Any) -> Any:
            kept = self._finished.pop(id(x), None)
            return kept[1] if kept else convert(x)

        keras.ops.convert_to_numpy = convert_unless_finished

    def device_of(self, value: Any) -> str | None:
        # A tensor is a node of a graph, which the plugin compiles for this device.
        return str(get_device()).lower() if keras.ops.is_tensor(value) else None

    def finish(self, value: Any) -> None:
        """Keeps the values for the conversion that follows, which would compile it all again."""
        self._finished[id(value)] = value, keras.ops.convert_to_numpy(value)


ADAPTER = OpenVinoAdapter
