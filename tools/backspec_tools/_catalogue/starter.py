"""The text of a new spec. What only its author can know is left as TODO, which `lint` refuses."""

from __future__ import annotations

import json
import re
import textwrap
import warnings
from pathlib import PurePath

import numpy as np

from backspec._spec.symbols import Symbol

_TENSORS = ("x", "x1", "x2", "xs", "y", "a", "b", "inputs", "images", "y_true", "y_pred", "logits")
_ADVICE = "# From mathematics, the documentation or NumPy. Never paste what a backend printed."
_MODEL = (
    "layers:",
    "  model:",
    "    make: keras.Sequential([keras.Input((3, 4)), layers.Dense(4)])",
    "    weights: {kernel: {shape: [4, 4]}, bias: {shape: [4]}}",
    'compile: optimizers.SGD(0.1), "mse"',
)
# What each method of a model is given.
_DATA = {
    "fit": "x, y, epochs=2, shuffle=False, verbose=0",
    "evaluate": "x, y, return_dict=True, verbose=0",
    "predict": "x, verbose=0",
    "train_on_batch": "x, y, return_dict=True",
    "test_on_batch": "x, y, return_dict=True",
    "predict_on_batch": "x",
}


def default_path(symbol: Symbol | None, url: str | None) -> PurePath:
    """Below the folder of specs."""
    if url is None:
        assert symbol
        return PurePath(f"{symbol.places[0]}.yaml")
    report = re.search(r"/([^/]+)/(?:-/)?(?:issues|pull|discussions)/(\d+)", url)
    words = report.groups() if report else url.split("//")[1].split("/")[-2:]
    name = "_".join(re.findall(r"[a-z0-9]+", " ".join(words).lower()))[:80]
    return PurePath("bugs", f"{name or 'report'}.yaml")


def text(symbol: Symbol | None, url: str | None) -> str:
    is_plain = url and re.fullmatch(r"[\w:/.?=&%#~+-]*[\w/]", url, re.ASCII)
    issue = [f"issue: {url if is_plain else json.dumps(url)}"] if url else []
    if symbol is None:
        body = [*_inputs(["x"]), "call: TODO  # Such as ops.sort(x)", _ADVICE, "reference: TODO"]
        return "\n".join(["title: TODO, the rule that the report shows broken", *issue, *body, ""])
    required = [name for name in symbol.parameters if name not in symbol.optional]
    short = symbol.name.rpartition(".")[2]
    is_class = short[0].isupper()
    tensors = [name for name in required if name in _TENSORS and not is_class]
    arguments = ", ".join(name if name in tensors else f"{name}=TODO" for name in required)
    reference = _numpy_twin(symbol, required, tensors)
    expectation = f"reference: {reference or 'TODO'}"
    if symbol.is_about_training:
        tensors, call, expectation = _about_training(symbol, arguments)
    elif symbol.is_about_moving:
        tensors, call = _about_moving(symbol, arguments, tensors)
    elif is_class:
        tensors = ["x"] if symbol.family == "layers" else ["y_true", "y_pred"]
        kind = {"layers": "layer", "losses": "loss"}.get(symbol.family, "metric")
        make = [f"layers:\n  {kind}: {symbol.name}({arguments})"]
        call = [*make, f"call: {kind}({', '.join(tensors)})"]
    else:
        call = [f"call: {symbol.name}({arguments})"]
    title = f"{short} agrees with NumPy" if reference else f"TODO, what {short} promises"
    more = f"More cases could pass {', '.join(symbol.optional)}." if symbol.optional else ""
    options = textwrap.wrap(more, 100, initial_indent="# ", subsequent_indent="# ")
    expected = [_ADVICE, expectation]
    return "\n".join([f"title: {title}", *issue, *_inputs(tensors), *call, *expected, *options, ""])


def _about_training(symbol: Symbol, arguments: str) -> tuple[list[str], list[str], str]:
    """The names of the inputs, the lines that make the call, and the line of the expectation."""
    module, _, short = symbol.name.rpartition(".")
    made = f"{'' if module == symbol.family else 'keras.'}{symbol.name}({arguments})"
    values, logs = "reference: TODO", "expect: {logs: {loss: TODO}}"
    if symbol.is_method:
        if short not in _DATA:
            return ["x", "y"], [*_MODEL, "call: TODO"], values
        call = f"call: model.{short}({_DATA[short]})"
        return (
            (["x"], [*_MODEL, call], values)
            if "predict" in short
            else (["x", "y"], [*_MODEL, call], logs)
        )
    if short[0].islower():
        return [], [f"call: {made}"], values
    if module == "callbacks":
        return ["x", "y"], [*_MODEL, f"call: model.fit({_DATA['fit']}, callbacks=[{made}])"], logs
    if module == "optimizers":
        optimizer = f'  optimizer: {{make: "{made}", build: "[w]"}}'
        lines = [
            "layers:",
            "  w: keras.Variable(start)",
            optimizer,
            "call: optimizer.apply([g], [w])",
        ]
        return ["start", "g"], lines, "expect: {state: {w: TODO}}"
    if module in ("regularizers", "constraints"):
        return ["w"], [f"call: {made}(w)"], values
    given = {"initializers": "((3, 4))", "optimizers.schedules": "(10)"}.get(module, ".TODO")
    return [], [f"call: {made}{given}"], values


def _about_moving(
    symbol: Symbol, arguments: str, tensors: list[str]
) -> tuple[list[str], list[str]]:
    """The names of the inputs, and the lines that make the call."""
    short, model, predict = symbol.name.rpartition(".")[2], _MODEL[:-1], "predict(x, verbose=0)"

    def calling(function: str, method: str, file: str) -> str:
        if symbol.is_method:
            return f'model.{method}("{file}")'
        return f'keras.saving.{function}(model, "{file}")'

    if short == "export":
        return ["x"], [*model, "call: model(x)", "modes: [export_onnx]"]
    if short == "quantize":
        steps = ["steps:", '  quantize: model.quantize("int8")', f"  predict: model.{predict}"]
        return ["x"], [*model, *steps, "modes: [train]"]
    if short in ("save", "save_model", "load_model"):
        write = calling("save_model", "save", "m.keras")
        read = [f'call: keras.saving.load_model("m.keras").{predict}']
    elif short in ("save_weights", "load_weights"):
        write, load = (calling(x, x, "m.weights.h5") for x in ("save_weights", "load_weights"))
        read = ["steps:", f"  load: {load}", f"  predict: model.{predict}"]
    else:
        return tensors, [f"call: keras.{symbol.name}({arguments})", "modes: [eager]"]
    return ["x"], [*model, f"write: {write}", *read, "modes: [to_next]"]


def _inputs(names: list[str]) -> list[str]:
    return ["inputs:", *(f"  {name}: {{shape: [null, 3, 4]}}" for name in names)] if names else []


def _numpy_twin(symbol: Symbol, required: list[str], tensors: list[str]) -> str | None:
    """Keras documents `ops.numpy` as NumPy's own API."""
    twins = (name.removeprefix("ops.numpy.") for name in symbol.names)
    twin = next((name for name in twins if "." not in name and hasattr(np, name)), None)
    if twin is None or "ops.numpy." + twin not in symbol.names:
        return None
    if required == tensors:
        try:
            with warnings.catch_warnings(action="ignore"):
                getattr(np, twin)(*[np.ones((2, 3, 4))] * len(tensors))
        except (TypeError, ValueError):  # It takes integers, say, or other shapes.
            return None
    return f"np.{twin}({', '.join(one if one in tensors else 'TODO' for one in required)})"
