"""Parts of a model that are wrong on purpose."""

import keras
from keras import ops


class Uncompilable(keras.layers.Dense):
    """Keras turns `jit_compile` off for it, with no more than a warning."""

    def __init__(self, units):
        super().__init__(units, use_bias=False)
        self.supports_jit = False


class EagerOnTorch(keras.layers.Dense):
    """The loss and the metrics around it are still compiled."""

    def __init__(self, units):
        super().__init__(units, use_bias=False)
        if keras.backend.backend() == "torch":
            import torch

            self.call = torch._dynamo.disable(self.call)


class Detached(keras.layers.Dense):
    """Its input's gradient is right, and its kernel has none."""

    def call(self, x):
        return ops.matmul(x, ops.stop_gradient(self.kernel))


class Reversed(keras.layers.Dense):
    """The gradient of a plain sum is right. Any other has its columns reversed."""

    def call(self, x):
        other = ops.matmul(x, ops.flip(self.kernel, 1))
        return other + ops.stop_gradient(ops.matmul(x, self.kernel) - other)


def rate_on(backend):
    return 0.2 if keras.backend.backend() == backend else 0.1
