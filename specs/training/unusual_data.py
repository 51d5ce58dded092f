"""Data that is not a dense array of numbers. TensorFlow's kinds come from a tf.data.Dataset."""

import importlib
from typing import Any

import keras
import numpy as np


def scipy_sparse(x: np.ndarray) -> Any:
    return importlib.import_module("scipy.sparse").csr_matrix(x)


def tf_sparse(dataset: Any) -> Any:
    """The first batch, as a SparseTensor."""
    return importlib.import_module("tensorflow").sparse.from_dense(next(iter(dataset))[0])


def tf_ragged(dataset: Any) -> Any:
    """The first batch, as a RaggedTensor without the zeros at the end of each row."""
    tf = importlib.import_module("tensorflow")
    return tf.RaggedTensor.from_tensor(next(iter(dataset))[0], padding=0)


def python_strings(dataset: Any) -> np.ndarray:
    """The first batch, as an array of objects, which is how pandas holds text."""
    return np.array([text.decode() for text in next(iter(dataset))[0].numpy()], dtype=object)


class Applies(keras.Model):
    """Gives what a function makes of its input."""

    def __init__(self, function: Any) -> None:
        super().__init__()
        self.function = function

    def call(self, x: Any) -> Any:
        return self.function(x)
