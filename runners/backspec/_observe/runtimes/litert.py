"""LiteRT."""

from __future__ import annotations

from typing import Any

from ai_edge_litert.interpreter import Interpreter

from backspec._observe.runtimes.names import feed, in_order


def load(file: str) -> Any:
    interpreter = Interpreter(model_path=file, num_threads=1)
    # A signature resizes the file's tensors to fit the inputs.
    signature = interpreter.get_signature_runner(max(interpreter.get_signature_list()))

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        outputs = signature(**feed(in_order(signature.get_input_details()), inputs, by_name))
        return [outputs[name] for name in in_order(outputs)]

    return run
