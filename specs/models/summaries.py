"""Small models of each kind, and what their summaries say."""

import re
from typing import Any

import keras
from keras import layers


class Parts(layers.Layer):
    def call(self, x: Any, form: str) -> Any:
        return {"dict": {"u": x, "v": x[:, :1]}, "list": [x, x[:, :1]], "nested": [x, (x[:, :1],)]}[
            form
        ]


class Subclassed(keras.Model):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.norm = layers.Dense(3, name="first"), layers.BatchNormalization()

    def call(self, x: Any) -> Any:
        return self.norm(self.first(x))


def made(kind: str) -> keras.Model:
    """A Dense from 2 to 3 features, and a BatchNormalization: 15 weights that train, and 6 more."""
    x, first, norm = keras.Input((2,)), layers.Dense(3, name="first"), layers.BatchNormalization()
    if kind == "sequential":
        return keras.Sequential([x, first, norm])
    if kind == "nested":
        return keras.Sequential([x, keras.Sequential([first, norm], name="inner")])
    if kind == "subclassed":
        model = Subclassed()
        model(keras.ops.ones((1, 2)))
        return model
    y = norm(first(x))
    if kind == "shared":
        return keras.Model(x, y + norm(first(-x)))
    return keras.Model(x, y if kind == "functional" else Parts()(y, form=kind))


def summary(model: keras.Model, **options: Any) -> str:
    lines: list[str] = []
    model.summary(120, print_fn=lambda text, **_: lines.append(text), **options)
    return "\n".join(lines)


def counts(text: str) -> list[int]:
    """All weights, those that train, and those that do not."""
    return list(map(int, re.findall(r"(?:Total|[Tt]rainable) params: (\d+)", text)))
