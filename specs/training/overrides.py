"""Linear models that compute their own loss or metrics."""

import keras
from keras import ops

Tensor = keras.KerasTensor


class _Linear(keras.Model):
    def __init__(self) -> None:
        super().__init__()
        self.dense = keras.layers.Dense(1)
        self.dense.build((None, 2))
        self.built = True

    def call(self, x: Tensor) -> Tensor:
        return self.dense(x)


class OwnLoss(_Linear):
    """Aims at the target plus the first feature. The loss is tripled outside training."""

    def compute_loss(
        self, x: Tensor, y: Tensor, y_pred: Tensor, sample_weight: Tensor, training: bool = True
    ) -> Tensor:
        squares = ops.square(y_pred - y - x[:, :1])[:, 0]
        return ops.mean(sample_weight * squares) * (1 if training else 3)


class OlderSignature(_Linear):
    """Doubles the compiled loss, and takes no `training`, as overrides did before Keras 3.3."""

    def compute_loss(self, x: Tensor, y: Tensor, y_pred: Tensor, sample_weight: Tensor) -> Tensor:
        return 2 * super().compute_loss(x, y, y_pred, sample_weight)


class LossWithState(_Linear):
    """While it computes the loss, it counts the samples in a weight and sums them in a metric."""

    def __init__(self) -> None:
        super().__init__()
        self.counter = _Counter()
        self.targets = keras.metrics.Sum(name="targets")

    def compute_loss(
        self, x: Tensor, y: Tensor, y_pred: Tensor, sample_weight: Tensor, training: bool = True
    ) -> Tensor:
        self.counter.count.assign_add(ops.sum(ops.ones_like(y)))
        self.targets.update_state(y)
        return super().compute_loss(x, y, y_pred, sample_weight, training)


class _Counter(keras.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.count = self.add_weight(shape=(), initializer="zeros", trainable=False, name="count")
        self.built = True


class OwnMetric(_Linear):
    """Logs the weighted sum of the first feature times the error."""

    def __init__(self) -> None:
        super().__init__()
        self.moment = keras.metrics.Sum(name="moment")

    def compute_metrics(
        self, x: Tensor, y: Tensor, y_pred: Tensor, sample_weight: Tensor | None = None
    ) -> dict[str, Tensor]:
        self.moment.update_state(x[:, 0] * (y_pred - y)[:, 0], sample_weight)
        return super().compute_metrics(x, y, y_pred, sample_weight)


class Watch(keras.Layer):
    """Passes its input on, and keeps its mean in a metric."""

    def __init__(self) -> None:
        super().__init__()
        self.mean = keras.metrics.Mean(name="watched")

    def call(self, x: Tensor) -> Tensor:
        self.mean.update_state(x)
        return x

    def compute_output_shape(self, shape: tuple[int | None, ...]) -> tuple[int | None, ...]:
        return shape


class Signed(keras.metrics.Mean):
    """A metric whose result is a dict: the mean target, and its negative."""

    def update_state(self, y: Tensor, y_pred: Tensor, sample_weight: Tensor | None = None) -> None:
        super().update_state(y, sample_weight)

    def result(self) -> dict[str, Tensor]:
        return {"plus": super().result(), "minus": -super().result()}
