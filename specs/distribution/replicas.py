"""Runs a copy of a spec's model on several devices, and reports how the work was split."""

import dataclasses
import functools
from collections.abc import Callable, Iterator
from typing import Any

import keras
import numpy as np
from devices import BACKEND, PATIENCE, agreed, in_each_process, local_shards
from layouts import cpus, grid, layout_map

_KINDS = {"fit": "train", "evaluate": "test"}


@dataclasses.dataclass
class _Report:
    """What one process found."""

    returned: Any
    rows: list[list[int]]  # For each of its devices, the rows of `x` in the order that they came.
    weights: list[np.ndarray]
    shard_shapes: dict[str, tuple[int, ...]]


@dataclasses.dataclass
class Split:
    """A model, and how to spread it over devices."""

    model: keras.Model
    devices: int
    distribution: Callable[[], Any]  # Makes it, or a strategy, in each process that takes part.
    patience: int = PATIENCE  # A case that is known to deadlock asks for less.

    def run(self, method: str, *arrays: np.ndarray, **options: Any) -> dict[str, np.ndarray]:
        """Calls a method such as `fit` on `x`, `y` and `sample_weight`, with the rows in order.

        `batch_size` counts the rows of all replicas together. The model gets the trained weights.
        The result has the logs or the `predictions`, and the proof of the split: `rows` has a line
        for each device with 1 for each row of `x` that it was given, and each variable's path has
        the shape of the part that one device holds.
        """
        work = functools.partial(self._run_here, method, arrays, options)
        reports = in_each_process(self.devices, work, self.patience)
        weights = zip(self.model.weights, *(report.weights for report in reports), strict=True)
        for variable, *copies in weights:
            variable.assign(agreed(f"values of {variable.name}", copies))
        if method.startswith("predict"):
            found = {"predictions": _joined(reports)}
        else:
            logs = agreed("logs", [report.returned for report in reports])
            found = {name: np.asarray(value, "float32") for name, value in logs.items()}
        everything = np.arange(len(arrays[0]))
        rows = [np.isin(everything, rows) for report in reports for rows in report.rows]
        proof = {"rows": rows, **reports[0].shard_shapes}
        return found | {name: np.asarray(value, "int32") for name, value in proof.items()}

    def _run_here(self, method: str, arrays: tuple[Any, ...], options: dict[str, Any]) -> _Report:
        distribution = self.distribution()
        with distribution.scope():
            model = _copy(self.model)
            rows = _watch(model, _KINDS.get(method, method.split("_")[0]), arrays[0])
            if BACKEND == "torch":
                arrays, options = _for_one_process(distribution, method, arrays, options)
            returned = _call(model, method, arrays, options)
            _require_graphs(model, distribution)
            variables = [*model.weights, *(model.optimizer.variables if model.compiled else [])]
            shapes = {one.path: _shard_shape(one) for one in variables if one.ndim}
            return _Report(returned, rows(), model.get_weights(), shapes)


def data_parallel(model: keras.Model, devices: int, patience: int = PATIENCE) -> Split:
    """In each backend's own way. TensorFlow's is a strategy."""

    def distribution() -> Any:
        if BACKEND != "tensorflow":
            return keras.distribution.DataParallel(devices=cpus(devices))
        import tensorflow as tf

        # Each strategy numbers its collective ops from the start, so two in one process collide.
        return tf.distribute.MirroredStrategy(cpus(devices), tf.distribute.ReductionToOneDevice())

    return Split(model, devices, distribution, patience)


def model_parallel(model: keras.Model, shape: tuple[int, int], layouts: dict[str, Any]) -> Split:
    """On a mesh whose axes are `batch` and `model`."""

    def distribution() -> keras.distribution.ModelParallel:
        tuples = {path: tuple(axes) for path, axes in layouts.items()}
        return keras.distribution.ModelParallel(layout_map=layout_map(grid(*shape), tuples))

    return Split(model, shape[0] * shape[1], distribution)


def _copy(model: keras.Model) -> keras.Model:
    """A variable is distributed when it is made, so the spec's own model cannot be used."""
    copy = keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(model))
    copy.set_weights(model.get_weights())
    return copy


def _call(model: keras.Model, method: str, arrays: tuple[Any, ...], options: dict[str, Any]) -> Any:
    options = dict(zip(("x", "y", "sample_weight"), arrays, strict=False)) | options
    if method == "fit":
        return model.fit(shuffle=False, verbose=0, **options).history
    if not method.endswith("_on_batch"):
        options["verbose"] = 0
    if not method.startswith("predict"):
        options["return_dict"] = True
    return getattr(model, method)(**options)


class _Portions(keras.utils.PyDataset):
    """Each batch, cut into a portion for each replica. Keras deals them out to the processes."""

    def __init__(self, arrays: tuple[Any, ...], batch_size: int, replicas: int) -> None:
        super().__init__()
        rows = np.arange(len(arrays[0]))
        batches = np.split(rows, rows[batch_size::batch_size])
        portions = [part for batch in batches for part in np.array_split(batch, replicas)]
        self._items = [tuple(array[part] for array in arrays) for part in portions if len(part)]

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> tuple[Any, ...]:
        return self._items[index]


def _for_one_process(
    distribution: Any, method: str, arrays: tuple[Any, ...], options: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Among several processes, a batch is what one process takes, and Keras refuses arrays."""
    mesh = distribution.device_mesh
    replicas = mesh.shape[mesh.axis_names.index(distribution.batch_dim_name)]
    if method.endswith("_on_batch"):
        return _Portions(arrays, len(arrays[0]), replicas)[distribution.data_shard_id], options
    options = dict(options)
    size = options.pop("batch_size")
    if "validation_data" in options:
        options["validation_data"] = _Portions(options["validation_data"], size, replicas)
    return (_Portions(arrays, size, replicas),), options


def _joined(reports: list[_Report]) -> np.ndarray:
    """A process predicts only the rows that it was given."""
    if len(reports) == 1:
        return reports[0].returned
    by_row: dict[int, list[np.ndarray]] = {}
    for report in reports:
        for row, prediction in zip(report.rows[0], report.returned, strict=True):
            by_row.setdefault(row, []).append(prediction)
    return np.stack([agreed("predictions", by_row[row]) for row in sorted(by_row)])


def _shard_shape(variable: keras.Variable) -> tuple[int, ...]:
    parts = local_shards(variable.value)
    if parts[0].shape == tuple(variable.shape):
        agreed(f"values of {variable.name}", parts)
    return parts[0].shape


def _require_graphs(model: keras.Model, distribution: Any) -> None:
    """The check `compiled` sees only the spec's own process."""
    is_meant_to = model.jit_compile and isinstance(distribution, keras.distribution.DataParallel)
    if BACKEND == "torch" and is_meant_to:
        import torch

        if not torch._dynamo.utils.counters["stats"]["unique_graphs"]:
            raise AssertionError("a replica compiled nothing")


def _watch(model: keras.Model, kind: str, x: np.ndarray) -> Callable[[], list[list[int]]]:
    """Notes the rows that each device gets for its steps. A row is known by its first number."""
    firsts = x.reshape(len(x), -1)[:, 0]
    if len(set(firsts)) < len(x):
        raise ValueError("each row of x must start with a number of its own")
    if BACKEND == "tensorflow":
        return _watch_steps(model, kind, firsts, x[0].size)
    rows: dict[int, list[int]] = {}
    make, name = getattr(model, f"make_{kind}_function"), f"{kind}_function"

    def noting(batches: Any) -> Iterator[Any]:
        for batch in batches:
            for device, part in enumerate(local_shards(keras.tree.flatten(batch)[0])):
                found = part.reshape(-1, x[0].size)[:, 0]
                rows.setdefault(device, []).extend(map(list(firsts).index, found))
            yield batch

    def making(*arguments: Any, **options: Any) -> None:
        make(*arguments, **options)
        function = getattr(model, name)
        # The batches come last, after any state.
        setattr(model, name, lambda *given: function(*given[:-1], noting(given[-1])))

    setattr(model, f"make_{kind}_function", making)
    return lambda: list(rows.values())


def _watch_steps(model: keras.Model, kind: str, firsts: np.ndarray, size: int) -> Callable[[], Any]:
    """TensorFlow hands out the rows inside its graph, so each replica counts its own."""
    import tensorflow as tf

    counts = tf.Variable(
        np.zeros_like(firsts),
        trainable=False,
        synchronization=tf.VariableSynchronization.ON_READ,
        aggregation=tf.VariableAggregation.SUM,
    )
    step = getattr(model, f"{kind}_step")

    @tf.autograph.experimental.do_not_convert
    def noting(data: Any) -> Any:
        found = tf.reshape(keras.tree.flatten(data)[0], (-1, size))[:, 0]
        counts.assign_add(tf.reduce_sum(tf.cast(found[:, None] == firsts, counts.dtype), 0))
        return step(data)

    setattr(model, f"{kind}_step", noting)
    return lambda: [list(np.flatnonzero(copy)) for copy in local_shards(counts)]
