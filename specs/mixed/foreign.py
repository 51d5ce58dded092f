"""Data as one framework's users hold it, for a model on another."""

from typing import Any

import keras


def tensor_of(framework: str, array: Any) -> Any:
    import jax.numpy
    import tensorflow
    import torch

    make = {"jax": jax.numpy.array, "tensorflow": tensorflow.constant, "torch": torch.tensor}
    return make[framework](array)


def loader(samples: Any, batch_size: int) -> Any:
    import torch

    return torch.utils.data.DataLoader(list(samples), batch_size)


def sparse_dataset(array: Any, batch_size: int) -> Any:
    import tensorflow

    rows = tensorflow.data.Dataset.from_tensor_slices(tensorflow.sparse.from_dense(array))
    return rows.batch(batch_size)


def mapped(layer: keras.Layer, array: Any) -> Any:
    import tensorflow

    return next(iter(tensorflow.data.Dataset.from_tensor_slices(array).batch(9).map(layer))).numpy()
