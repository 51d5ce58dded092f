"""OpenVINO."""

from __future__ import annotations

from typing import Any

import openvino

from backspec._observe.runtimes.names import feed


def load(file: str) -> Any:
    # By default it computes in bfloat16 on processors that have it.
    options = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    model = openvino.Core().compile_model(file, "CPU", options)
    names = [min(one.names, default=f"input {n}") for n, one in enumerate(model.inputs)]

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(names, inputs, by_name)
        return list(model([fed[name] for name in names]).to_tuple())

    return run
