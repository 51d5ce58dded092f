"""An optimizer that a user might write, and gradients and variables of special kinds."""

from collections.abc import Iterable
from typing import Any

import keras
from keras import ops


class Momentum(keras.optimizers.Optimizer):
    """SGD with momentum. Unlike the built-in one, it has no version of its own on torch."""

    def __init__(self, learning_rate: Any = 0.1, momentum: float = 0.5, **options: Any) -> None:
        super().__init__(learning_rate, **options)
        self.momentum = momentum

    def build(self, variables: list[keras.Variable]) -> None:
        super().build(variables)
        self.velocities = self.add_optimizer_variables(variables, "momentum")

    def update_step(self, gradient: Any, variable: Any, learning_rate: Any) -> None:
        velocity = self.velocities[self._get_variable_index(variable)]
        self.assign(velocity, ops.multiply(velocity, self.momentum))
        self.assign_sub(velocity, ops.multiply(gradient, learning_rate))
        self.assign_add(variable, velocity)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "momentum": self.momentum}


def overwritten(variable: keras.Variable) -> keras.Variable:
    variable.overwrite_with_gradient = True
    return variable


def sparse_rows(values: Any, indices: list[int], count: int) -> Any:
    """The gradient of looking up `indices` among `count` rows, which TensorFlow keeps sparse."""
    if keras.backend.backend() != "tensorflow":
        return ops.segment_sum(values, ops.array(indices), count)
    import tensorflow as tf

    return tf.IndexedSlices(values, tf.constant(indices), tf.constant([count, *values.shape[1:]]))


def stateless_steps(optimizer: keras.Optimizer, steps: Iterable[Any], variables: list[Any]) -> None:
    """Passes values from one step's gradients to the next, and stores only the last ones."""
    own = optimizer.variables
    values, own_values = _copies(variables), _copies(own)
    for gradients in steps:
        values, own_values = optimizer.stateless_apply(own_values, list(gradients), values)
    for variable, value in zip([*variables, *own], [*values, *own_values], strict=True):
        variable.assign(value)


def apply_as_fit_does(
    optimizer: keras.Optimizer, gradients: list[Any], variables: list[Any]
) -> None:
    if keras.backend.backend() == "jax":
        stateless_steps(optimizer, [gradients], variables)
    else:
        optimizer.apply(gradients, variables)


def copy_state(source: keras.Optimizer, target: keras.Optimizer, through: str) -> None:
    if through == "set_weights":
        target.set_weights([variable.numpy() for variable in source.variables])
    else:
        store: dict[str, Any] = {}
        source.save_own_variables(store)
        target.load_own_variables(store)


def _copies(variables: list[keras.Variable]) -> list[Any]:
    return [ops.copy(variable.value) for variable in variables]
