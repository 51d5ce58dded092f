"""TensorFlow, for a SavedModel."""

from __future__ import annotations

import os
from typing import Any

os.environ.update(
    CUDA_VISIBLE_DEVICES="",
    TF_CPP_MIN_LOG_LEVEL="2",
    TF_ENABLE_ONEDNN_OPTS="0",
    TF_NUM_INTEROP_THREADS="1",
    TF_NUM_INTRAOP_THREADS="1",
)

import tensorflow as tf

from backspec._observe.runtimes.names import feed, in_order


def load(file: str) -> Any:
    model = tf.saved_model.load(file)

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        signature = model.signatures["serving_default"]  # It is what a server calls.
        fed = feed(in_order(signature.structured_input_signature[1]), inputs, by_name)
        outputs = signature(**{name: tf.constant(x) for name, x in fed.items()})
        return [outputs[name].numpy() for name in in_order(outputs)]

    return run
