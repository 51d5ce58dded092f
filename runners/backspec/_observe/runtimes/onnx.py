"""onnxruntime.

Safe for a stranger's file: its ops only compute, no library of custom ops is registered, and
onnxruntime refuses external data that lies outside the file's folder.
"""

from __future__ import annotations

import ctypes
from typing import Any

import ml_dtypes
import numpy as np
import onnxruntime

from backspec._observe.runtimes.names import converting, feed

# onnxruntime converts only NumPy's own dtypes.
_OTHERS = {
    "tensor(bfloat16)": ml_dtypes.bfloat16,
    "tensor(float8e4m3fn)": ml_dtypes.float8_e4m3fn,
    "tensor(float8e5m2)": ml_dtypes.float8_e5m2,
}


def load(file: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
    names = [one.name for one in session.get_inputs()]
    dtypes = [_OTHERS.get(one.type) for one in session.get_outputs()]

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(names, inputs, by_name)
        if not any(dtypes):
            return list(session.run(None, fed))  # Only this way takes strings.
        with converting("the inputs"):
            given = {name: onnxruntime.OrtValue.ortvalue_from_numpy(x) for name, x in fed.items()}
        outputs = session.run_with_ort_values(None, given)
        with converting("the outputs"):
            return list(map(_from_onnx, outputs, dtypes))

    return run


def _from_onnx(value: Any, dtype: Any) -> Any:
    if not dtype:
        return np.array(value.numpy())
    content = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
    return np.frombuffer(content, dtype).reshape(value.shape())
