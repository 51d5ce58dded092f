"""A quantizer and a config of the user's own."""

from typing import Any

import keras
from keras import ops


class Sixteenths(keras.quantizers.Quantizer):
    """Rounds to a fixed grid, whatever the size of the values."""

    def __call__(self, x: Any, axis: int = 0, to_numpy: bool = False) -> tuple[Any, Any]:
        scale = 16 * ops.ones_like(ops.max(x, axis, keepdims=True))
        return ops.cast(ops.round(ops.multiply(x, scale)), self.output_dtype), scale

    def get_config(self) -> dict[str, Any]:
        return {"output_dtype": self.output_dtype}


class Named(keras.quantizers.QuantizationConfig):
    """A config for whichever mode it is told."""

    def __init__(self, name: str, **quantizers: Any) -> None:
        super().__init__(**quantizers)
        self.name = name

    @property
    def mode(self) -> str:
        return self.name


def dense(kernel: Any, config: Any) -> keras.layers.Dense:
    layer = keras.layers.Dense(kernel.shape[1], use_bias=False)
    layer.build((None, kernel.shape[0]))
    layer.set_weights([ops.convert_to_numpy(kernel)])
    layer.quantize(config=config)
    return layer
