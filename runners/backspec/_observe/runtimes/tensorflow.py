"""TensorFlow, for a SavedModel.

NOT safe for a stranger's file: a graph is a program, whose ops can read and write any file. No
allowlist of ops would help, as every SavedModel holds `SaveV2` and `RestoreV2`, which take any
path, and one from JAX holds compiled code in an attribute.
"""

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

from backspec._observe.runtimes.names import converting, feed, in_order, outputs_in_order


def load(file: str) -> Any:
    model = tf.saved_model.load(file)

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        signature = model.signatures["serving_default"]  # It is what a server calls.
        fed = feed(in_order(signature.structured_input_signature[1]), inputs, by_name)
        with converting("the inputs"):
            given = {name: tf.constant(x) for name, x in fed.items()}
        outputs = outputs_in_order(signature(**given))
        with converting("the outputs"):
            return [output.numpy() for output in outputs]

    return run
