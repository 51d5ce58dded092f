"""Asks a variable for an array as NumPy does, and restores a policy that Keras does not know."""

import keras
import numpy as np


def as_array(variable: keras.Variable, dtype: str) -> np.ndarray:
    """np.asarray would cast the answer itself, and so hide a wrong one."""
    return np.asarray(variable.__array__(np.dtype(dtype)))


class OwnPolicy(keras.DTypePolicy):
    pass


def copied(policies: keras.DTypePolicy) -> keras.DTypePolicy:
    config = policies.get_config()
    return type(policies).from_config(config, custom_objects={"OwnPolicy": OwnPolicy})
