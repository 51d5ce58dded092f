"""Shows which weight each of a layer's regularizers and constraints acts on."""

import keras
from keras import ops

# A layer's losses have no names, so `loss_from` tells them apart by switching one on at a time.
_switched_on: set[str] = set()


class _Fill(keras.constraints.Constraint):
    def __init__(self, value: float) -> None:
        self.value = value

    def __call__(self, weight: keras.KerasTensor) -> keras.KerasTensor:
        return ops.full(weight.shape, self.value, "float32")


def marked(*weights: str, activity: bool = False) -> dict[str, object]:
    """Constrains the nth weight to n. A weight's penalty is its mean, and that of activity is 1."""
    options: dict[str, object] = {}
    for n, name in enumerate(weights, 1):
        options[f"{name}_constraint"] = _Fill(n)
        options[f"{name}_regularizer"] = lambda weight, name=name: ops.mean(weight) * _factor(name)
    if activity:
        options["activity_regularizer"] = lambda output: ops.ones(()) * _factor("activity")
    return options


def means_after_an_update(layer: keras.Layer) -> keras.KerasTensor:
    """The mean of each weight, once an optimizer has applied the constraints."""
    weights = layer.trainable_weights
    keras.optimizers.SGD().apply([ops.zeros(weight.shape) for weight in weights], weights)
    return ops.stack([ops.mean(weight) for weight in weights])


def loss_from(regularizer: str, layer: keras.Layer, *inputs: object) -> keras.KerasTensor:
    """The sum of the layer's losses after a call in which every other regularizer gives 0."""
    _switched_on.clear()
    _switched_on.add(regularizer)
    layer(*inputs)
    return sum(layer.losses)


def _factor(regularizer: str) -> float:
    return float(regularizer in _switched_on)
