"""A metric written the way Keras's documentation asks, and a function to wrap as one."""

import keras


class ColumnErrors(keras.metrics.Metric):
    """The total absolute error in each of three columns."""

    def __init__(self, **options):
        super().__init__(**options)
        self.total = self.add_variable(shape=(3,), initializer="zeros", dtype=self.dtype)

    def update_state(self, y_true, y_pred):
        self.total.assign_add(keras.ops.sum(keras.ops.abs(y_pred - y_true), axis=0))

    def result(self):
        return keras.ops.copy(self.total)


def powered_error(y_true, y_pred, power=1):
    return keras.ops.sum(keras.ops.abs(y_pred - y_true) ** power, axis=-1)
