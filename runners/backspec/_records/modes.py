"""One record for each mode. All else that depends on the mode is read from here."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

LEARNING_RATE = 0.1  # Of the plain gradient descent in `fit`.
NEXT, PREVIOUS = "next", "previous"  # In the ring of backends.


@dataclass(frozen=True)
class Move:
    """A file passes between the backend under test and one of these."""

    partner: str = ""  # A backend or NEXT, which reads it, or PREVIOUS, which writes it.
    release: str = ""  # An older Keras, which writes it.
    format: str = ""  # Of `model.export`. That format's runtime reads it.


@dataclass(frozen=True)
class Mode:
    name: str
    description: str  # For the table in docs/spec-format.md.
    # `_observe/modes/<runner>.py` runs it, and `<runner>.jinja` beside that writes it as a script.
    runner: str
    # Some of `layout` (the outputs' number, shapes and dtypes), `values`, `mask`, `state`, `grad`
    # and `logs`.
    shows: tuple[str, ...]
    # A case runs it unasked if it has one of these: `call`, `steps`, `layers`, `grad`, `consumes`
    # or `compile`. `check` stands for that command.
    default_for: tuple[str, ...] = ()
    compiled: bool = False
    returns_arrays: bool = False  # Keras hands the results over as NumPy arrays.
    needs_batch: bool = False  # The inputs must share a batch size, of 2 or more.
    takes_steps: bool = True
    # Set where `check` can read inner layers' results. It tries the lowest number first.
    inner_results: int | None = None
    # Set where the call drives Keras's trainer itself: what every `compile` is then given.
    compile_flags: tuple[tuple[str, bool], ...] = ()
    move: Move | None = None  # Then no observer runs it whole, and two of HALVES do.

    @property
    def exports(self) -> bool:
        return bool(self.move and self.move.format)

    @property
    def takes_arrays(self) -> bool:
        """Whether the call is given NumPy arrays, as people give them to `fit`."""
        return self.trains or self.runner == "script"

    @property
    def trains(self) -> bool:
        return bool(self.compile_flags)

    @property
    def has_outputs(self) -> bool:
        return "layout" in self.shows

    @property
    def symbolic(self) -> bool:
        return self.has_outputs and "values" not in self.shows

    @property
    def runs(self) -> dict[str, bool]:
        """The name of each run that it makes, and whether that run is compiled."""
        return {"": self.compiled} if self.has_outputs else {"eager": False, "compiled": True}


_VALUES = ("layout", "values")
_EVERYTHING = (*_VALUES, "mask", "state", "logs")


def _training(name: str, description: str, run_eagerly: bool, jit_compile: bool) -> Mode:
    return Mode(
        name,
        description,
        runner="train",
        shows=(*_VALUES, "state", "logs"),
        default_for=("compile",),
        compiled=jit_compile,
        returns_arrays=True,
        compile_flags=(("run_eagerly", run_eagerly), ("jit_compile", jit_compile)),
    )


def _moving(name: str, description: str, move: Move) -> Mode:
    shows = _VALUES if move.format else _EVERYTHING
    return Mode(name, description, "move", shows, takes_steps=not move.format, move=move)


def _from_release(release: str) -> Mode:
    name = f"from_{release.rpartition('.')[0]}"
    return _moving(name, f"Written by Keras {release} on jax, and read here", Move(release=release))


def _exporting(name: str, format: str, runtime: str) -> Mode:
    description = f"Exported as `{format}`, and run by {runtime} with no Keras"
    return _moving(f"export_{name}", description, Move(format=format))


_RECORDS = (
    Mode(
        "eager",
        "The call, on backend tensors",
        runner="eager",
        shows=(*_VALUES, "mask", "state"),
        default_for=("call", "steps"),
        inner_results=1,
    ),
    Mode(
        "symbolic",
        "The call on `KerasTensor`s: Keras's shape inference",
        runner="eager",
        shows=("layout", "mask"),
        default_for=("call",),
    ),
    Mode(
        "traced",
        "The call in a custom layer with no `compute_output_shape`: the backend's shape inference",
        runner="traced",
        shows=("layout", "mask"),
        default_for=("call",),
        inner_results=3,
    ),
    Mode(
        "jit",
        "The call under `jax.jit`, `tf.function(jit_compile=True)` or `torch.compile`",
        runner="jit",
        shows=(*_VALUES, "mask", "state"),
        default_for=("call", "steps"),
        compiled=True,
        inner_results=2,
    ),
    Mode(
        "predict",
        "The call in a model's `call`, through `predict_on_batch`, with `jit_compile` off",
        runner="predict",
        shows=(*_VALUES, "state"),
        default_for=("layers",),
        returns_arrays=True,
        inner_results=5,
    ),
    Mode(
        "predict_jit",
        "The same, with `jit_compile` on",
        runner="predict",
        shows=(*_VALUES, "state"),
        default_for=("layers",),
        compiled=True,
        returns_arrays=True,
        inner_results=4,
    ),
    Mode(
        "predict_batches",
        "That model through `predict`, with the first sample sent again as a short last batch. "
        "For calls that treat each sample alone",
        runner="batches",
        shows=_VALUES,
        returns_arrays=True,
        needs_batch=True,
        takes_steps=False,
    ),
    Mode(
        "functional",
        "The call wired into a functional model, which then runs",
        runner="functional",
        shows=(*_VALUES, "mask", "state"),
        default_for=("check",),
    ),
    Mode(
        "reload",
        "That model, saved as `.keras`, loaded and run",
        runner="reload",
        shows=(*_VALUES, "mask"),
        takes_steps=False,
    ),
    Mode(
        "nested",
        "A functional model of the call, called on masked tensors inside a custom layer",
        runner="nested",
        shows=(*_VALUES, "mask"),
        default_for=("consumes",),
    ),
    Mode(
        "nested_jit",
        "The same, compiled",
        runner="nested",
        shows=(*_VALUES, "mask"),
        default_for=("consumes",),
        compiled=True,
    ),
    Mode(
        "grad",
        "The gradient of the sum of the float outputs, eager and compiled. Then the same with a "
        "random weight on each element of the sum",
        runner="grad",
        shows=("grad",),
        default_for=("grad",),
        compiled=True,
        takes_steps=False,
    ),
    Mode(
        "fit",
        f"One training step, with `jit_compile` off and on: SGD at a rate of {LEARNING_RATE}, "
        "on each of those sums plus the layers' own losses",
        runner="fit",
        shows=("state",),
        compiled=True,
        takes_steps=False,
    ),
    _training(
        "train_eager",
        "The call on NumPy arrays, with every model compiled with `run_eagerly` on",
        run_eagerly=True,
        jit_compile=False,
    ),
    _training(
        "train",
        "The same, with `run_eagerly` and `jit_compile` off. On TensorFlow that is a graph",
        run_eagerly=False,
        jit_compile=False,
    ),
    _training("train_jit", "The same, with `jit_compile` on", run_eagerly=False, jit_compile=True),
    _moving(
        "to_next",
        "Written here, and read by the next backend in a [ring](moving.md)",
        Move(NEXT),
    ),
    _moving(
        "from_previous", "Written by the one before in that ring, and read here", Move(PREVIOUS)
    ),
    *(
        _moving(f"to_{name}", f"Written here, and read by {name}", Move(name))
        for name in ("jax", "tensorflow", "torch", "numpy")
    ),
    *map(_from_release, ("3.0.5", "3.5.0", "3.8.0", "3.12.0")),
    _exporting("saved_model", "tf_saved_model", "TensorFlow"),
    _exporting("onnx", "onnx", "onnxruntime"),
    _exporting("litert", "litert", "LiteRT"),
    _exporting("openvino", "openvino", "OpenVINO"),
    _exporting("torch", "torch", "torch"),
)
MODES = {mode.name: mode for mode in _RECORDS}

# What an observer is asked for in place of a moving mode. No spec can name these. A runtime's
# observer has only one, `serve`.
HALVES = {
    mode.name: mode
    for mode in (
        Mode("save", "Saves or exports a model of the call", "save", _VALUES),
        Mode("load", "Loads that model, and runs it", "load", _EVERYTHING),
        Mode("write", "The case's `write`", "script", _VALUES, returns_arrays=True),
        Mode("read", "The call beside its files", "script", _EVERYTHING, returns_arrays=True),
    )
}


def default_modes(traits: Collection[str]) -> list[str]:
    return [mode.name for mode in _RECORDS if set(mode.default_for) & set(traits)]
