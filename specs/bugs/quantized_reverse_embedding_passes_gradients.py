"""A ReversibleEmbedding that rounds its inputs as well as its tables."""

import keras
import numpy as np


def quantized_ones(scheme: str, tied: bool) -> keras.Layer:
    layer = keras.layers.ReversibleEmbedding(4, 2, tie_weights=tied)
    layer.build()
    layer.set_weights([np.ones(weight.shape) for weight in layer.weights])
    rounding = keras.quantizers.AbsMaxQuantizer(axis=-1)
    if scheme == "int8":
        config = keras.quantizers.Int8QuantizationConfig(activation_quantizer=rounding)
    else:
        config = keras.quantizers.Int4QuantizationConfig(None, rounding, block_size=-1)
    layer.quantize(config=config)
    return layer
