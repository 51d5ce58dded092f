"""The gradient of a table in which one row is looked up twice."""

from typing import Any

import tensorflow as tf


def twice(slices: Any) -> tf.IndexedSlices:
    return tf.IndexedSlices(slices, tf.constant([1, 1]), tf.constant([2, 3]))
