"""Sequences of statements that show who owns a variable's value, and a layer that holds one."""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
from keras import ops


def _aligned(tensor: Any) -> np.ndarray:
    """A NumPy copy at an address that lets a framework use the memory without copying it."""
    values = ops.convert_to_numpy(tensor)
    memory = np.zeros(values.nbytes + 64, np.uint8)
    start = -memory.ctypes.data % 64
    array = memory[start : start + values.nbytes].view(values.dtype).reshape(values.shape)
    array[...] = values
    return array


def after_clearing_the_array(x: Any, make: Callable[[np.ndarray], Any]) -> Any:
    """The value of the variable that `make` gives for an array, once the array is zeroed."""
    array = _aligned(x)
    variable = make(array)
    variable.numpy()  # Waits for a backend that copies in the background.
    array[...] = 0
    return variable.value


def array_after_assigning(x: Any, y: Any) -> Any:
    array = _aligned(x)
    keras.Variable(array).assign(y)
    return ops.array(array)


def assigned(variable: Any, value: Any) -> Any:
    variable.assign(value)
    return variable


def after_clearing_the_result(variable: Any, read: Callable[[Any], np.ndarray]) -> Any:
    read(variable)[...] = 0
    return variable.value


def changed(variable: Any, **attributes: Any) -> Any:
    for name, value in attributes.items():
        setattr(variable, name, value)
    return variable


class Holder(keras.Layer):
    """Its call is `use(variable, x)`."""

    def __init__(self, variable: Any, use: Any = None, **options: Any) -> None:
        super().__init__(**options)
        self.variable, self.use = variable, use

    def call(self, x: Any) -> Any:
        return self.use(self.variable, x)


def after_a_call(layer: Holder, x: Any) -> Any:
    layer(x)
    return layer.variable.value


def after_sgd(variable: Any, gradient: Any) -> Any:
    """One step at a rate of 0.5."""
    keras.optimizers.SGD(0.5).apply([gradient], [variable])
    return variable.value


def made_in_scopes(names: list[str], name: str) -> Any:
    if not names:
        return keras.Variable(1.0, name=name)
    with keras.name_scope(names[0]):
        return made_in_scopes(names[1:], name)


def absolute(variable: Any) -> Any:
    return abs(variable)


def rounded(variable: Any, *digits: int) -> Any:
    return round(variable, *digits)
