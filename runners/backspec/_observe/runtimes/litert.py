"""LiteRT.

Safe for a stranger's file: it is one flatbuffer, and LiteRT's own ops only compute. No library of
custom ops is loaded, and nor is the delegate that would run TensorFlow's ops.
"""

from __future__ import annotations

from typing import Any

from ai_edge_litert.interpreter import Interpreter

from backspec._observe.runtimes.names import converting, feed, in_order, outputs_in_order


def load(file: str) -> Any:
    interpreter = Interpreter(model_path=file, num_threads=1)
    # A signature resizes the file's tensors to fit the inputs.
    signature = interpreter.get_signature_runner(max(interpreter.get_signature_list()))

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(in_order(signature.get_input_details()), inputs, by_name)
        with converting("the outputs"):  # Its Python has no way to hand over a bfloat16.
            signature.get_output_details()
        return outputs_in_order(signature(**fed))

    return run
