"""The forms other than a tensor in which people pass data to Keras."""

from typing import Any

import keras


def given(x: Any, form: str) -> Any:
    """The tensor `x` as a NumPy `array`, a nested `list` or a `variable`."""
    array = keras.ops.convert_to_numpy(x)
    if form == "variable":
        return keras.Variable(array, dtype=array.dtype.name, trainable=False)
    return {"array": array, "list": array.tolist()}[form]
