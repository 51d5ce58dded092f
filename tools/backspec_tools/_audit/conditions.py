"""What a trigger's condition may look at. It sees descriptions of tensors, never the tensors, so
it can neither wait for a device nor disturb a compiler."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FrameType, SimpleNamespace
from typing import Any

_STORAGES = {"RaggedTensor": "ragged", "SparseTensor": "sparse", "BCOO": "sparse"}
_MOST_ITEMS = 100  # A longer list is data, and is passed as it is.


@dataclass(frozen=True, eq=False)
class Tensor:
    _of: Any

    @property
    def shape(self) -> tuple[int | None, ...]:
        return tuple(size if isinstance(size, int) else None for size in self._of.shape)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def dtype(self) -> str:
        return str(sys.modules["keras"].backend.standardize_dtype(self._of.dtype))

    @property
    def has_mask(self) -> bool:
        masking = sys.modules.get("keras.src.backend.common.masking")  # From Keras 3.6 on.
        mask = (
            masking.get_keras_mask(self._of) if masking else getattr(self._of, "_keras_mask", None)
        )
        return mask is not None

    @property
    def is_symbolic(self) -> bool:
        return isinstance(self._of, sys.modules["keras"].KerasTensor)

    @property
    def is_variable(self) -> bool:
        return isinstance(self._of, sys.modules["keras"].Variable)

    @property
    def is_traced(self) -> bool:
        """Inside `jax.jit` or `tf.function`."""
        kinds = {kind.__name__ for kind in type(self._of).__mro__}
        return bool(kinds & {"DynamicJaxprTracer", "SymbolicTensor"})

    @property
    def is_on_tape(self) -> bool:
        """A `tf.GradientTape` is recording what is computed from it."""
        tf, tapes = map(sys.modules.get, ("tensorflow", "tensorflow.python.eager.record"))
        dense = self._of.values if type(self._of).__name__ == "SparseTensor" else self._of
        is_of_tensorflow = tf and isinstance(dense, tf.Tensor)
        return bool(tapes and is_of_tensorflow and tapes.should_record_backprop([dense]))

    @property
    def storage(self) -> str:
        return _STORAGES.get(type(self._of).__name__, "dense")

    @property
    def slices(self) -> int | None:
        """How many rows a `tf.IndexedSlices` holds, or None if that is unknown. Others hold 0."""
        return Tensor(self._of.values).shape[0] if type(self._of).__name__ == "IndexedSlices" else 0

    @property
    def values(self) -> Any:
        """None unless it is a NumPy array."""
        numpy = sys.modules["numpy"]
        return self._of if isinstance(self._of, numpy.ndarray | numpy.generic) else None

    def __bool__(self) -> bool:
        raise TypeError("a condition cannot read a tensor")


def described(value: Any) -> Any:
    kind = type(value)  # Only the instances of a BCOO have a shape.
    if kind.__name__ in _STORAGES or (hasattr(kind, "shape") and hasattr(kind, "dtype")):
        return value if isinstance(value, Tensor) else Tensor(value)
    if type(value) in (list, tuple) and len(value) <= _MOST_ITEMS:
        return type(value)(map(described, value))
    if type(value) is dict and len(value) <= _MOST_ITEMS:
        return {key: described(item) for key, item in value.items()}
    return value


def is_on_gpu() -> bool:
    backend = sys.modules["keras"].backend.backend()
    if backend == "jax":
        return bool(sys.modules["jax"].default_backend() == "gpu")
    if backend == "torch":
        return "cuda" in str(sys.modules["keras.src.backend.torch.core"].get_device())
    return backend == "tensorflow" and bool(sys.modules[backend].config.get_visible_devices("GPU"))


class Condition:
    def __init__(self, source: str) -> None:
        self._code = compile(source, "<condition>", "eval")
        self._names = set(_names_in(self._code))

    def holds(self, frame: FrameType) -> bool:
        """`frame` has just started, so its variables are its arguments."""
        keras, given = sys.modules["keras"], frame.f_locals
        names = {
            "keras": keras,
            "np": sys.modules["numpy"],
            "backend": keras.backend.backend(),
            "on_gpu": is_on_gpu,
            "tensor": described,
            "is_tensor": lambda value: isinstance(value, Tensor),
            "inside": lambda function: _caller(frame, function),
            "version": _version,
        }
        names |= {name: _seen(name, given[name]) for name in self._names if name in given}
        return bool(eval(self._code, names))


def _seen(name: str, value: Any) -> Any:
    return value if name == "self" else described(value)


def _caller(frame: FrameType, function: str) -> SimpleNamespace | None:
    """The variables of the nearest call of that function that is under way."""
    above = frame.f_back
    while above and above.f_code.co_qualname != function:
        above = above.f_back
    found = above.f_locals.items() if above else ()
    return SimpleNamespace(**{name: _seen(name, x) for name, x in found}) if above else None


def _version(module: str) -> tuple[int, ...]:
    return tuple(map(int, sys.modules[module].__version__.split(".")[:2]))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
