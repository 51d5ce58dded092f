"""The kinds of container that `keras.tree` knows."""

import collections
from typing import Any

import keras

Point = collections.namedtuple("Point", "y x")


def point(y: Any, x: Any) -> Point:
    return Point(y, x)


def holding(kind: str, first: Any, second: Any) -> Any:
    """Its leaves are in this order, although a plain mapping gets them in the other."""
    if kind.startswith("tracked "):
        layer = keras.Layer()
        layer.held = holding(kind.removeprefix("tracked "), first, second)
        return layer.held
    return {
        "list": [first, second],
        "tuple": (first, second),
        "namedtuple": Point(first, second),
        "deque": collections.deque([first, second]),
        "dict": {"b": second, "a": first},
        "defaultdict": collections.defaultdict(list, b=second, a=first),
        "OrderedDict": collections.OrderedDict(b=first, a=second),
    }[kind]


def same(one: Any, other: Any) -> bool:
    return type(one) is type(other) and one == other
