"""Shows which weight each of a layer's regularizers and constraints acts on."""

import keras
from keras import ops


class _Fill(keras.constraints.Constraint):
    def __init__(self, value: float) -> None:
        self.value = value

    def __call__(self, weight: keras.KerasTensor) -> keras.KerasTensor:
        return ops.full(weight.shape, self.value, "float32")


def marked(*weights: str, activity: bool = False) -> dict[str, object]:
    """Constrains the nth weight to n, and charges 10**n times its mean. Activity costs 1."""
    options: dict[str, object] = {}
    for n, name in enumerate(weights, 1):
        options[f"{name}_constraint"] = _Fill(n)
        options[f"{name}_regularizer"] = lambda weight, n=n: 10**n * ops.mean(weight)
    if activity:
        options["activity_regularizer"] = lambda output: ops.ones(())
    return options


def after_a_step(layer: keras.Layer, output: object) -> list[keras.KerasTensor]:
    """The mean of each weight, and the sum of the losses, once an optimizer has been at them."""
    weights = layer.trainable_weights
    keras.optimizers.SGD().apply([ops.zeros(weight.shape) for weight in weights], weights)
    return [ops.stack([ops.mean(weight) for weight in weights]), sum(layer.losses)]
