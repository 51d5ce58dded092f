from typing import Any

from keras import layers, ops


def quantized(layer: layers.Layer, x: Any, kernel: Any, mode: str) -> layers.Layer:
    layer.build(tuple(x.shape))
    layer.kernel.assign(ops.convert_to_numpy(kernel))
    layer.quantize(mode)
    return layer
