"""Functions for custom_gradient.yaml, whose declared gradients differ from their true ones."""

from keras import ops


def _upstream(args, upstream):
    # torch passes the inputs and then `upstream` by name. The others pass `upstream` alone.
    return args[0] if upstream is None else upstream


def square_with_slope_three(x):
    def grad(*args, upstream=None):
        return 3 * _upstream(args, upstream)

    return x * x, grad


def sum_with_the_gradient_of_a_product(x, y):
    def grad(*args, upstream=None):
        upstream = _upstream(args, upstream)
        return upstream * y, upstream * x

    return ops.add(x, y), grad
