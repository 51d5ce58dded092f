"""OpenVINO.

Safe for a stranger's file: it is read as OpenVINO's own format alone, whose ops only compute and
whose weights are in the `.bin` beside it. No extension is loaded.
"""

from __future__ import annotations

from typing import Any

import ml_dtypes
import numpy as np
import openvino
from openvino.frontend import FrontEndManager

from backspec._observe.runtimes.names import converting, feed, require_dtype

_OPTIONS = {
    "INFERENCE_NUM_THREADS": 1,
    # By default it computes in bfloat16 on processors that have it,
    "INFERENCE_PRECISION_HINT": "f32",
    # and rounds to int8 whatever is multiplied by int8 weights.
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
}
# It hands over the bits of these as if they were of another dtype.
_DISGUISED = {
    "bf16": ml_dtypes.bfloat16,
    "f8e4m3": ml_dtypes.float8_e4m3fn,
    "f8e5m2": ml_dtypes.float8_e5m2,
}


def load(file: str) -> Any:
    # Given only a path, OpenVINO would try its readers for five other frameworks' formats too.
    readers = FrontEndManager()
    reader = readers.load_by_framework("ir")
    model = openvino.Core().compile_model(reader.convert(reader.load(file)), "CPU", _OPTIONS)
    names = [min(one.names, default=f"input {n}") for n, one in enumerate(model.inputs)]

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(names, inputs, by_name)
        for name, port in zip(names, model.inputs, strict=True):
            require_dtype(name, _name(_dtype(port.element_type)), _name(fed[name].dtype))
        outputs = zip(model([fed[name] for name in names]).to_tuple(), model.outputs, strict=True)
        with converting("the outputs"):
            return [
                y.view(_DISGUISED.get(port.element_type.get_type_name(), y.dtype))
                for y, port in outputs
            ]

    return run


def _dtype(kind: Any) -> Any:
    return np.dtype(_DISGUISED.get(kind.get_type_name()) or kind.to_dtype())


def _name(dtype: Any) -> str:
    return "string" if dtype.kind in "SU" else str(dtype.name)
