"""OpenVINO, through the keras-openvino plugin.

It builds a graph for every call, and Keras's `jit_compile` changes nothing, so it has no jit mode.
"""

from __future__ import annotations

from typing import Any

import keras
from keras_openvino.src.utils import get_device

from backspec.adapter import Adapter


class OpenVinoAdapter(Adapter):
    def device_of(self, value: Any) -> str | None:
        # A tensor is a node of a graph, which the plugin compiles for this device.
        return str(get_device()).lower() if keras.ops.is_tensor(value) else None


ADAPTER = OpenVinoAdapter
