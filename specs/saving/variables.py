"""Models whose dtypes are not the usual ones."""

import keras
from keras import layers, ops


@keras.saving.register_keras_serializable("specs")
class Holder(layers.Layer):
    """Has one weight of the given dtype, and returns it."""

    def __init__(self, held, **options):
        super().__init__(**options)
        self.held = held
        self.weight = self.add_weight(
            shape=(3,), dtype=held, initializer="zeros", trainable=False, autocast=False
        )

    def call(self, x):
        return ops.convert_to_tensor(self.weight)

    def get_config(self):
        return {**super().get_config(), "held": self.held}


def functional_under(policy):
    """Sets the global policy in the process that calls it, so a reader still has the default."""
    keras.config.set_dtype_policy(policy)
    inputs = keras.Input((2,))
    return keras.Model(inputs, layers.Dense(1)(inputs))
