# This file's text goes into the plan of a case that calls `batches`, after the spec's own Python,
# and from there into its script. So it imports inside the function, and `_spec` never imports it.

from typing import Any


def batches(
    kind: str,
    x: Any,
    y: Any = None,
    sample_weight: Any = None,
    *,
    batch_size: int = 0,
    epochs: int = 1,
    **options: Any,
) -> Any:
    """The arrays in order, with a short last batch, as one kind of data that `fit` accepts."""
    import keras

    class BatchesError(Exception):
        """So that a slip here cannot pass for an exception that a spec expects."""

    if kind not in ("generator", "PyDataset", "tf.data", "DataLoader"):
        raise BatchesError(f"{kind!r} is not generator, PyDataset, tf.data or DataLoader")
    if not isinstance(batch_size, int) or batch_size < 1:
        raise BatchesError("batches needs a batch_size of 1 or more")
    data = (x, y, sample_weight)[: 3 if sample_weight is not None else 2 if y is not None else 1]
    size = len(keras.tree.flatten(x)[0])
    slices = [slice(start, start + batch_size) for start in range(0, size, batch_size)]

    def pick(where: Any) -> Any:
        return keras.tree.map_structure(lambda array: array[where].copy(), data)

    if kind == "generator":
        return (pick(where) for where in slices * epochs)
    if kind == "PyDataset":
        methods = {"__len__": lambda _: len(slices), "__getitem__": lambda _, n: pick(slices[n])}
        return type("Batches", (keras.utils.PyDataset,), methods)(**options)
    if kind == "tf.data":
        import tensorflow

        whole = keras.tree.lists_to_tuples(data)
        return tensorflow.data.Dataset.from_tensor_slices(whole).batch(batch_size, **options)
    import torch

    return torch.utils.data.DataLoader(list(map(pick, range(size))), batch_size, **options)
