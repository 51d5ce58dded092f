"""A schedule that Keras does not know by name."""

import keras


class Doubling(keras.optimizers.schedules.LearningRateSchedule):
    def __call__(self, step: keras.KerasTensor) -> keras.KerasTensor:
        return 0.1 * 2.0 ** keras.ops.cast(step, "float32")

    def get_config(self) -> dict[str, object]:
        return {}


def copied(optimizer: keras.Optimizer) -> keras.Optimizer:
    """From its config, in which the schedule has only its name."""
    config = optimizer.get_config()
    return type(optimizer).from_config(config, custom_objects={"Doubling": Doubling})
