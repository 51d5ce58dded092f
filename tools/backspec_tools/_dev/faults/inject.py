"""Plants one fault in Keras. The benchmark sends this source to an observer, inside a plan.

Only calls on real tensors go wrong, as when a backend's own function is broken. Keras's symbolic
shape inference is left alone, and so are the observer's own calls.
"""

import functools
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras

from backspec._observe import masks

_OTHER_DTYPE = {"float32": "float64", "int32": "int64", "bool": "int32", "complex64": "complex128"}

Change = Callable[[Callable[..., Any], tuple[Any, ...], dict[str, Any]], Any]


def plant(names: list[str], kind: str, argument: str, marker: str, control: bool) -> None:
    """Touches the file `marker` once the fault has met something that it applies to.

    As a `control`, the symbol is wrapped in the same way, but nothing is broken.
    """
    if hasattr(keras, "_planted"):  # By an earlier mode in this process.
        return
    keras._planted = True
    fault = _Fault(argument, Path(marker))
    owners = [functools.reduce(getattr, name.split(".")[:-1], keras) for name in names]
    subject = getattr(owners[0], names[0].rpartition(".")[2])
    change = _unchanged if control else getattr(fault, kind)
    if inspect.isclass(subject):
        method = _method(subject, kind)
        if method:
            setattr(subject, method, _broken(getattr(subject, method), change))
    else:
        for owner, name in zip(owners, names, strict=True):
            setattr(owner, name.rpartition(".")[2], _broken(subject, change))


def _unchanged(function: Any, args: Any, kwargs: Any) -> Any:
    return function(*args, **kwargs)


def _method(subject: type, kind: str) -> str | None:
    if kind in ("drop_argument", "shift_axis"):
        return "__init__"
    if issubclass(subject, keras.metrics.Metric):
        return "update_state" if kind == "mishandle_nan" else "result"
    if issubclass(subject, keras.Layer):
        return "__call__" if kind == "lose_mask" else "call"
    return "__call__" if issubclass(subject, keras.losses.Loss) else None


def _broken(function: Callable[..., Any], change: Change) -> Callable[..., Any]:
    @functools.wraps(function)
    def broken(*args: Any, **kwargs: Any) -> Any:
        by_observer = sys._getframe(1).f_globals["__name__"].startswith("backspec.")
        leaves = keras.tree.flatten((args, kwargs))
        if by_observer or any(isinstance(leaf, keras.KerasTensor) for leaf in leaves):
            return function(*args, **kwargs)
        return change(function, args, kwargs)

    # Keras reads a constructor's parameters with getfullargspec, which does not follow `wraps`.
    broken.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
    return broken


def _dtype(tensor: Any) -> str:
    return str(getattr(tensor.dtype, "name", tensor.dtype))


class _Fault:
    """One method for each kind of fault."""

    def __init__(self, argument: str, marker: Path) -> None:
        self._argument = argument
        self._marker = marker

    def drop_argument(self, function: Any, args: Any, kwargs: Any) -> Any:
        self._marker.touch()
        bound = inspect.signature(function).bind(*args, **kwargs)
        bound.arguments.pop(self._argument, None)
        bound.apply_defaults()
        return function(*bound.args, **bound.kwargs)

    def shift_axis(self, function: Any, args: Any, kwargs: Any) -> Any:
        self._marker.touch()
        bound = inspect.signature(function).bind(*args, **kwargs)
        bound.apply_defaults()
        ranks = (len(x.shape) for x in keras.tree.flatten(args) if keras.ops.is_tensor(x))
        rank = next(ranks, 0)

        def shifted(axis: Any) -> Any:
            if not isinstance(axis, int):
                return axis
            # Within range where the rank is known, so that the fault gives no error away.
            return (axis + 1) % rank if rank else axis - 1 if axis else 1

        axes = bound.arguments[self._argument]
        bound.arguments[self._argument] = keras.tree.map_structure(shifted, axes)
        return function(*bound.args, **bound.kwargs)

    def change_dtype(self, function: Any, args: Any, kwargs: Any) -> Any:
        # A wider dtype, so that the values stay right.
        def widened(x: Any) -> Any:
            other = "float32" if "float16" in _dtype(x) else _OTHER_DTYPE.get(_dtype(x))
            return x.astype(other) if other else x

        return self._each_tensor(widened, function(*args, **kwargs))

    def lose_mask(self, function: Any, args: Any, kwargs: Any) -> Any:
        def stripped(x: Any) -> Any:
            return x.copy() if masks.get_mask(x) is not None else x

        args, kwargs = self._each_tensor(stripped, (args, kwargs), keep_mask=False)
        return self._each_tensor(stripped, function(*args, **kwargs), keep_mask=False)

    def mishandle_nan(self, function: Any, args: Any, kwargs: Any) -> Any:
        def zeroed(x: Any) -> Any:
            cleaned = x.copy()
            if x.ndim:
                cleaned[x != x] = 0
            return cleaned if x.ndim or x == x else x.dtype.type(0)

        args, kwargs = self._each_tensor(zeroed, (args, kwargs), only="float")
        return function(*args, **kwargs)

    def wrong_under_jit(self, function: Any, args: Any, kwargs: Any) -> Any:
        # The benchmark plants this one in compiled modes alone.
        def nudged(x: Any) -> Any:
            if _dtype(x) == "bool":
                return ~x
            return x + 1 if "int" in _dtype(x) else x * 1.01 + 0.01

        return self._each_tensor(nudged, function(*args, **kwargs))

    def _each_tensor(
        self, change: Callable[[Any], Any], values: Any, only: str = "", keep_mask: bool = True
    ) -> Any:
        def changed(leaf: Any) -> Any:
            if not keras.ops.is_tensor(leaf) or only not in _dtype(leaf):
                return leaf
            self._marker.touch()
            try:
                result = change(leaf)
            except Exception:
                return leaf  # An error of ours must not pass for a fault that was caught.
            if keep_mask and (mask := masks.get_mask(leaf)) is not None:
                masks.set_mask(result, mask)
            return result

        return keras.tree.map_structure(changed, values)
