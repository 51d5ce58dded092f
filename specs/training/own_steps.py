"""Linear models with their own `train_step` and `test_step`, in each backend's documented style."""

from typing import Any

import keras


class _Linear(keras.Model):
    """Its steps aim at twice the target, which shows that they ran in place of Keras's."""

    def __init__(self) -> None:
        super().__init__()
        self.dense = keras.layers.Dense(1)
        self.dense.build((None, 2))
        self.built = True

    def call(self, x: Any) -> Any:
        return self.dense(x)

    def _parts(self, data: Any) -> tuple[Any, Any, Any]:
        x, y, weight = keras.utils.unpack_x_y_sample_weight(data)
        return x, 2 * y, weight

    def _logs(self, loss: Any, y: Any, guess: Any, weight: Any) -> dict[str, Any]:
        for metric in self.metrics:
            if metric.name == "loss":
                metric.update_state(loss, sample_weight=keras.ops.shape(y)[0])
            else:
                metric.update_state(y, guess, sample_weight=weight)
        return self.get_metrics_result()

    def test_step(self, data: Any) -> dict[str, Any]:
        x, y, weight = self._parts(data)
        guess = self(x, training=False)
        return self._logs(self.compute_loss(x, y, guess, weight), y, guess, weight)


class OnTensorFlow(_Linear):
    def train_step(self, data: Any) -> dict[str, Any]:
        import tensorflow

        x, y, weight = self._parts(data)
        with tensorflow.GradientTape() as tape:
            guess = self(x, training=True)
            loss = self.compute_loss(x, y, guess, weight)
        self.optimizer.apply(tape.gradient(loss, self.trainable_weights), self.trainable_weights)
        return self._logs(loss, y, guess, weight)


class OnTorch(_Linear):
    def train_step(self, data: Any) -> dict[str, Any]:
        import torch

        x, y, weight = self._parts(data)
        self.zero_grad()
        guess = self(x, training=True)
        loss = self.compute_loss(x, y, guess, weight)
        loss.backward()
        with torch.no_grad():
            gradients = [one.value.grad for one in self.trainable_weights]
            self.optimizer.apply(gradients, self.trainable_weights)
        return self._logs(loss, y, guess, weight)


class OnJax(_Linear):
    def _loss(self, trained: Any, others: Any, x: Any, y: Any, weight: Any) -> Any:
        guess, others = self.stateless_call(trained, others, x)
        return self.compute_loss(x, y, guess, weight), (guess, others)

    def _logs_from(self, values: list[Any], *results: Any) -> tuple[dict[str, Any], list[Any]]:
        with keras.StatelessScope(list(zip(self.metrics_variables, values, strict=True))) as scope:
            logs = self._logs(*results)
        return logs, [scope.get_current_value(one) for one in self.metrics_variables]

    def train_step(self, state: Any, data: Any) -> Any:
        import jax

        (trained, others, slots, totals), (x, y, weight) = state, self._parts(data)
        derive = jax.value_and_grad(self._loss, has_aux=True)
        (loss, (guess, others)), gradients = derive(trained, others, x, y, weight)
        trained, slots = self.optimizer.stateless_apply(slots, gradients, trained)
        logs, totals = self._logs_from(totals, loss, y, guess, weight)
        return logs, (trained, others, slots, totals)

    def test_step(self, state: Any, data: Any) -> Any:  # type: ignore[override]
        (trained, others, totals), (x, y, weight) = state, self._parts(data)
        loss, (guess, others) = self._loss(trained, others, x, y, weight)
        logs, totals = self._logs_from(totals, loss, y, guess, weight)
        return logs, (trained, others, totals)


def with_own_steps() -> keras.Model:
    return {"jax": OnJax, "tensorflow": OnTensorFlow, "torch": OnTorch}[keras.backend.backend()]()
