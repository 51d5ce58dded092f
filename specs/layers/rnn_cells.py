"""A custom cell for RNN.yaml."""

import keras


class NegatedTotal(keras.Layer):
    """Keeps a running total as its state, and outputs minus that. Training doubles the inputs."""

    def __init__(self, units, **options):
        super().__init__(**options)
        self.state_size = units
        self.output_size = units

    def call(self, inputs, states, training=False):
        total = states[0] + (2 * inputs if training else inputs)
        return -total, [total]
