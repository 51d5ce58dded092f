"""A model whose weight counts its steps, and ways to see what callbacks do while it trains."""

import contextlib
import io
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import numpy as np


def counter(use_bias: bool = False) -> Any:
    """Predicts `kernel * x`, from a kernel of 0. With x = 1, the loss "mae" and a target above the
    kernel, each step of SGD adds the learning rate to the kernel."""
    dense = keras.layers.Dense(1, use_bias=use_bias, kernel_initializer="zeros", name="dense")
    return keras.Sequential([keras.Input((1,)), dense], name="counter")


def kernel_of(model: Any) -> float:
    return float(model.get_weights()[0].item())


def set_kernel(model: Any, value: float) -> None:
    model.set_weights([np.full((1, 1), value, "float32")])


class Scores(keras.callbacks.Callback):
    """Adds each epoch's score to the logs, where the callbacks after it find it."""

    def __init__(self, scores: list[float], name: str = "score") -> None:
        super().__init__()
        self.scores, self.name = scores, name

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        logs[self.name] = float(self.scores[epoch])


def at(hook: str, action: Callable[[Any], Any], index: int | None = None) -> Any:
    """A callback that calls `action` on itself in that hook, for one epoch or batch or for all."""

    def method(self: Any, *args: Any, **kwargs: Any) -> None:
        if index is None or args[0] == index:
            action(self)

    return type("At", (keras.callbacks.Callback,), {hook: method})()


class Recorder(keras.callbacks.Callback):
    """Has a line for each call of the hooks that match `pattern`: the hook, its index, its logs."""

    def __init__(self, pattern: str = ".*", lines: list[str] | None = None, tag: str = "") -> None:
        super().__init__()
        self.lines = [] if lines is None else lines
        for hook in vars(keras.callbacks.Callback):
            if hook.startswith("on_") and re.fullmatch(pattern, hook[3:]):
                setattr(self, hook, note(self.lines, tag + hook[3:]))


def note(lines: list[str], name: str) -> Callable[..., None]:
    def hook(*args: Any, logs: Any = None) -> None:
        words = [name]
        for argument in (*args, logs):
            if isinstance(argument, dict):
                words += [f"{key}={_digits(argument[key])}" for key in sorted(argument)]
            elif argument is not None:
                words.append(str(argument))
        lines.append(" ".join(words))

    return hook


def _digits(value: Any) -> str:
    return "/".join(f"{number:.4g}" for number in keras.ops.convert_to_numpy(value).flat)


def array(items: Any) -> np.ndarray:
    """One result, where a list would be one for each item."""
    return np.array(list(items))


def pause(seconds: float) -> None:
    time.sleep(seconds)


def printed(function: Callable[[], Any]) -> np.ndarray:
    """The lines that it prints, without colours, bars and times."""
    with contextlib.redirect_stdout(io.StringIO()) as stream:
        function()
    text = re.sub(r"\x1b\[\d+m|\x08|━", "", stream.getvalue())
    text = re.sub(r" (- )?\d+[mu]?s(/step)?", "", text)
    return array(" ".join(line.split()) for line in text.splitlines() if line.strip())


class Interruption(Exception):
    """Stands for a crash."""


def interrupt(callback: Any) -> None:
    raise Interruption


def interrupted(function: Callable[[], Any]) -> bool:
    try:
        function()
    except Interruption:
        return True
    return False


def files(folder: str) -> list[str]:
    return sorted(path.name for path in Path(folder).glob("*"))


def write(path: str, text: str) -> None:
    Path(path).write_text(text)


def read(path: str) -> np.ndarray:
    return array(Path(path).read_text().splitlines())


def saved_kernels(folder: str) -> np.ndarray:
    """The kernel in each file, in the order of their names."""
    kernels = []
    for name in files(folder):
        model = counter()
        model.load_weights(f"{folder}/{name}")
        kernels.append(kernel_of(model))
    return array(kernels)
