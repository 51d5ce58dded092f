"""Runs the user's program under a watcher, in the interpreter that has their Keras."""

from __future__ import annotations

import atexit
import functools
import importlib
import json
import os
import runpy
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import Any

from backspec_tools._audit.watcher import Event, Watcher

_MOST_SAID = 500  # Characters. A failure to load quotes the whole config.
_BATCH, _SIZE = 2, 32  # For the sizes that a saved model leaves open.


def prelude(index: Path, log: Path, function: str = "watch") -> str:
    """A line that calls that function in any interpreter. Our folder leaves the path again, as it
    may hold another Python's packages."""
    root = str(Path(__file__).parents[2])
    importing = f"_sys.path.insert(0, {root!r}); import {__name__} as _audit; del _sys.path[0]"
    return f"import sys as _sys; {importing}; _audit.{function}({str(index)!r}, {str(log)!r})"


def watch(index: str, log: str) -> Watcher:
    """From now on. Each event is written at once, so that it outlives a crash."""

    def tell(event: Event) -> None:
        with open(log, "a") as file:
            file.write(f"{json.dumps(event)}\n")

    watcher = _watcher(index)
    watcher.tell_anew(tell)
    return watcher


@functools.cache
def _watcher(index: str) -> Watcher:
    watcher = Watcher(json.loads(Path(index).read_bytes()), lambda event: None)
    watcher.start()
    return watcher


def main(index: str, log: str) -> None:
    """The arguments are those of `python`, or a `.keras` file and the modules that it needs."""
    atexit.register(watch(index, log).arm)
    sys.excepthook = _print_without_our_frames
    del sys.argv[0]
    if sys.argv[0] == "-m":
        sys.path[0], sys.argv[:] = os.getcwd(), sys.argv[1:]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    elif sys.argv[0].endswith(".keras"):
        try:
            _use_model(*sys.argv)
        except Exception as error:  # No line of the user's would be in the traceback.
            sys.exit(f"backspec: {sys.argv[0]}: {type(error).__name__}: {str(error)[:_MOST_SAID]}")
    else:
        sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
        # Not with runpy, whose `__main__` would be gone while the program's threads still run.
        names = vars(sys.modules["__main__"])
        names["__file__"] = file = os.path.abspath(sys.argv[0])
        exec(compile(Path(file).read_bytes(), file, "exec", dont_inherit=True), names)


def _print_without_our_frames(
    kind: type[BaseException], error: BaseException, frames: TracebackType | None
) -> None:
    while frames and frames.tb_frame.f_code.co_filename in ("<string>", __file__, "<frozen runpy>"):
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)


def _use_model(file: str, *modules: str) -> None:
    """Predicts for a batch of ones and, if the model is compiled, trains on that."""
    for module in modules:
        importlib.import_module(module)
    keras, numpy = importlib.import_module("keras"), importlib.import_module("numpy")
    model = keras.saving.load_model(file)
    if not getattr(model, "inputs", None):
        sys.exit(f"backspec: {file} does not say what it takes, so audit a script that calls it")

    def ones(like: Any) -> Any:
        shape = [size or (_SIZE if n else _BATCH) for n, size in enumerate(like.shape)]
        return numpy.ones(shape, str if like.dtype == "string" else like.dtype)

    is_stack = isinstance(model, keras.Sequential)
    inputs = keras.tree.map_structure(ones, model.inputs[0] if is_stack else model.input)
    outputs = model.predict(inputs, verbose=0)
    if getattr(model, "optimizer", None) and model.loss:
        is_sparse = "sparse" in str(keras.saving.serialize_keras_object(model.loss)).lower()
        targets = keras.tree.map_structure(lambda y: y.argmax(-1) if is_sparse else y, outputs)
        try:
            model.train_on_batch(inputs, targets)
        except NotImplementedError:  # The backend does not train.
            model.test_on_batch(inputs, targets)
