"""Makes a layer's parts report their results."""

import contextlib
from collections.abc import Callable
from typing import Any

import keras

from backspec._observe import masks, tensors

# A tensor cannot leave the loop that these run their parts in.
_LOOPING = (keras.layers.RNN, keras.layers.TimeDistributed)
_taps: list[tuple[str, Any, Any]] = []
_stack: list[Any] = []
_listening = {"depth": 0}


def listen(layer: Any) -> Any:
    """Makes every layer report its results to `tapped`."""
    original = getattr(keras.Layer.__call__, "untapped", keras.Layer.__call__)

    def call(self: Any, *arguments: Any, **options: Any) -> Any:
        within = _stack if _stack and _stack[0] is layer else []
        is_heard = bool(within or self is layer) and len(within) < _listening["depth"]
        if not is_heard or any(isinstance(outer, _LOOPING) for outer in within):
            return original(self, *arguments, **options)
        _stack.append(self)
        path = "/".join([outer.name for outer in _stack[1:]])
        name = f"{path} ({type(self).__name__})" if path else ""
        # Otherwise a fault in the code between two parts would be laid on the second.
        for leaf in tensors.flatten(list(arguments)) if path else ():
            if tensors.is_tensor(leaf):
                _taps.append((f"the code before {name}", leaf, None))
        try:
            result = original(self, *arguments, **options)
        except Exception:
            _taps.append((name, None, None))
            raise
        finally:
            _stack.pop()
        for leaf in tensors.flatten(result):
            if tensors.is_tensor(leaf):
                _taps.append((name, leaf, masks.get_mask(leaf)))
        return result

    call.untapped = original  # type: ignore[attr-defined]
    keras.Layer.__call__ = call
    return layer


def tapped(layer: Any, depth: int, call: Callable[[], Any]) -> list[Any]:
    """Three values for each result of each part, in the order that they finish: the part's name,
    the result and its mask. A part that raises has None for a result."""
    if not all([part.built for part in layer._flatten_layers()]):  # noqa: C419  For dynamo.
        with contextlib.suppress(Exception):  # Building may trace the parts on other tensors.
            call()
    _taps.clear()
    _listening["depth"] = depth
    try:  # noqa: SIM105  Dynamo traces this.
        call()
    except Exception:
        pass
    _listening["depth"] = 0
    # A model must return a tensor.
    return [*[item for tap in _taps for item in tap], keras.ops.zeros((1,))]
