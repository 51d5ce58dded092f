"""onnxruntime."""

from __future__ import annotations

from typing import Any

import onnxruntime

from backspec._observe.runtimes.names import feed


def load(file: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
    names = [one.name for one in session.get_inputs()]
    return lambda inputs, by_name: session.run(None, feed(names, inputs, by_name))
