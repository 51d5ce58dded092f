"""Steps an optimizer with given gradients, on any backend and any Keras 3 release."""

import keras
from keras import ops


def optimizer_class(name):
    return getattr(keras.optimizers, name)


def take_steps(model, kernel_gradients, bias_gradients):
    optimizer, weights = model.optimizer, model.trainable_weights
    if not optimizer.built:
        optimizer.build(weights)
    for pair in zip(kernel_gradients, bias_gradients, strict=True):
        gradients = [ops.array(gradient) for gradient in pair]
        if keras.backend.backend() != "jax":
            optimizer.apply(gradients, weights)
            continue
        # As `fit` does on jax, where a LossScaleOptimizer can step in no other way.
        values, slots = optimizer.stateless_apply(
            [slot.value for slot in optimizer.variables],
            gradients,
            [weight.value for weight in weights],
        )
        for variable, value in zip(
            [*weights, *optimizer.variables], [*values, *slots], strict=True
        ):
            variable.assign(value)
