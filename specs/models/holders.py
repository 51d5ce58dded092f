"""The ways in which a layer can keep two sublayers, which multiply by 2 and by 3."""

import collections
from typing import Any

import keras

Pair = collections.namedtuple("Pair", "first second")


def _times(factor: float) -> keras.Layer:
    start = keras.initializers.Constant(factor)
    return keras.layers.Dense(1, use_bias=False, kernel_initializer=start)


class Holder(keras.Layer):
    def __init__(self, way: str, **options: Any) -> None:
        super().__init__(**options)
        self.way = way
        a, b = _times(2), _times(3)
        at_once = {
            "list": [a, b],
            "tuple": (a, b),
            "namedtuple": Pair(a, b),
            "dict": {"a": a, "b": b},
            "dict by number": {0: a, 1: b},
            "OrderedDict": collections.OrderedDict(z=a, y=b),
            "list of lists": [[a], [[b]]],
            "list of tuples": [(a, "relu"), (b, None)],
            "list of dicts": [{"layer": a}, {"layer": b}],
            "dict of lists": {"a": [a], "b": [b]},
            "dict of dicts": {"a": {"a": a}, "b": {"a": b}},
            "tuple of lists": ([a], [b]),
        }
        if way in at_once:
            self.held = at_once[way]
        else:
            self.held = {} if way.startswith("dict") else []
            self._fill(a, b)

    def _fill(self, a: keras.Layer, b: keras.Layer) -> None:
        match self.way:
            case "list by append":
                self.held.append(a)
                self.held.append([b])
            case "list by extend":
                self.held.extend([a, b])
            case "list by insert":
                self.held.insert(0, b)
                self.held.insert(0, a)
            case "list by addition":
                self.held += [a, b]
            case "list by index":
                self.held.extend([None, None])
                self.held[0], self.held[1] = a, b
            case "inner list by append":
                self.held.append([])
                self.held[0].append(a)
                self.held[0].append(b)
            case "list after pop":
                self.held.extend([a, b, _built()])
                self.held.pop()
            case "list after remove":
                self.held.extend([a, _built(), b])
                self.held.remove(self.held[1])
            case "list after del":
                self.held.extend([a, _built(), b])
                del self.held[1]
            case "dict by key":
                self.held["a"], self.held["b"] = a, b
            case "dict by update":
                self.held.update({"a": a, "b": b})
            case "dict by setdefault":
                self.held.setdefault("a", a)
                self.held.setdefault("b", b)
            case "dict from pairs":
                self.held = type(self.held)([("a", a), ("b", b)], self.held.tracker)
            case "dict after pop":
                self.held.update({"a": a, "b": b, "c": _built()})
                self.held.pop("c")

    def _parts(self) -> list[keras.Layer]:
        return _layers_in(self.held)

    def build(self, shape: Any) -> None:
        for part in self._parts():
            part.build(shape)

    def call(self, x: Any) -> Any:
        first, second = self._parts()
        return second(first(x))


def _layers_in(held: Any) -> list[keras.Layer]:
    if isinstance(held, keras.Layer | str | None):
        return [held] if isinstance(held, keras.Layer) else []
    items = held.values() if hasattr(held, "values") else held
    return [layer for item in items for layer in _layers_in(item)]


def _built() -> keras.Layer:
    layer = _times(7)
    layer.build((None, 1))
    return layer


def holding(way: str) -> keras.Model:
    return keras.Sequential([keras.Input((1,)), Holder(way)])


def with_weights_from_a_file(model: keras.Model, way: str) -> keras.Model:
    """The file's layers multiply by 5 and by 7."""
    source = holding(way)
    for part, factor in zip(source.layers[0]._parts(), (5.0, 7.0), strict=True):
        part.kernel.assign([[factor]])
    source.save_weights("m.weights.h5")
    model.load_weights("m.weights.h5")
    return model
