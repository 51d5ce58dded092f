"""Layers that get their float weights and are then quantized, adapted or saved."""

import json
from typing import Any

import keras
import numpy as np
from keras import layers, ops


def built(layer: layers.Layer, x: Any, weights: list[Any]) -> Any:
    layer.build((None, *x.shape[1:]))
    layer.set_weights([ops.convert_to_numpy(one) for one in weights])
    return layer


def converted(layer: layers.Layer, how: Any) -> Any:
    """`how` is a mode, a config, or "int4/N" for that block size, as in a dtype policy."""
    if not isinstance(how, str):
        layer.quantize(config=how)
    elif how.startswith("int4/"):
        layer.quantize(config=keras.quantizers.Int4QuantizationConfig(block_size=int(how[5:])))
    else:
        layer.quantize(how)
    return layer


def quantized(layer: layers.Layer, x: Any, weights: list[Any], how: Any) -> Any:
    return converted(built(layer, x, weights), how)


def with_policy(layer: layers.Layer, policy: Any) -> Any:
    layer.dtype_policy = policy
    return layer


def with_lora(layer: layers.Layer, down: Any, up: Any, **options: Any) -> Any:
    """Its update is the product of `down` and `up`."""
    layer.enable_lora(up.shape[0], **options)
    weight = "embeddings" if isinstance(layer, layers.Embedding) else "kernel"
    getattr(layer, f"lora_{weight}_a").assign(ops.convert_to_numpy(down))
    getattr(layer, f"lora_{weight}_b").assign(ops.convert_to_numpy(up))
    return layer


def calibrated(block: layers.Layer, samples: Any, kind: Any, **options: Any) -> Any:
    """Quantizes with a config of that kind, which shows the block each sample equally often.

    Calibration takes tokens, so an embedding turns token `n` into sample `n`.
    """
    count, *shape = samples.shape
    table = ops.convert_to_numpy(samples).reshape(count, -1)
    tokens = np.arange(count, dtype="int32")
    before = [built(layers.Embedding(*table.shape), tokens, [table])]
    before += [layers.Lambda(lambda rows: ops.reshape(rows, (-1, *shape)))]
    structure = {"pre_block_layers": before, "sequential_blocks": [block]}
    options = {"num_samples": 1, "quantization_layer_structure": structure, **options}
    # Numbers need no tokenizer, but there must be one.
    config = kind([tokens], str, sequence_length=count, **options)
    model_of(block, samples).quantize(config=config)
    return block


def model_of(layer: layers.Layer, x: Any) -> keras.Model:
    start = keras.Input(tuple(x.shape[1:]), dtype=keras.backend.standardize_dtype(x.dtype))
    return keras.Model(start, layer(start))


def reloaded(layer: layers.Layer, x: Any) -> keras.Model:
    model_of(layer, x).save("model.keras")
    return keras.saving.load_model("model.keras")


def copied(one: Any) -> Any:
    """Through JSON, as in a saved model, where tuples do not survive by themselves."""
    return keras.quantizers.deserialize(json.loads(json.dumps(keras.quantizers.serialize(one))))
