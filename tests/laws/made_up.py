"""An op, a layer, a metric and a model that Keras does not have. FAULT names a law to break."""

import inspect

import keras
import numpy as np
import tensorflow as tf
from keras import ops

FAULT = ""
SEEN = []


def planted(law, condition=True):
    return law == FAULT and condition


def total(x, axis=-1):
    if planted("arrays", isinstance(x, np.ndarray)):
        x = -x
    if planted("variables", isinstance(x, keras.Variable)):
        x = -x
    if planted("numpy_integers", isinstance(axis, np.integer)):
        axis = tuple(axis)
    if planted("other_end", axis == -2) or planted("axes_in_any_order", isinstance(axis, list)):
        axis = 0
    if planted("axis_out_of_range", isinstance(axis, int)):
        axis %= len(x.shape)
    if planted("unknown_axis"):
        x.shape[-1] + 1
    if planted("dtypes", keras.utils.is_keras_tensor(x) and x.dtype == "float16"):
        x = ops.cast(x, "float32")
    return ops.sum(x, axis)


@keras.saving.register_keras_serializable()
class Pool1D(keras.Layer):
    """The mean of the steps, times a factor and a weight for each channel."""

    def __init__(self, factor=1.0, data_format=None, **options):
        if planted("global_dtype_policy"):
            options.pop("dtype", None)
        super().__init__(**options)
        usual = keras.config.image_data_format()
        usual = "channels_last" if planted("global_data_format") else usual
        self.factor, self.data_format = factor, data_format or usual
        self.is_first = self.data_format == "channels_first" and not planted("channels_first")
        self.kept = None

    def get_config(self):
        own = {} if FAULT in ("from_config", "reloaded") else {"factor": self.factor}
        return {"name": self.name, "dtype": self.dtype_policy.name} | own

    def build(self, shape):
        if shape[1 if self.is_first else 2] is None:
            raise ValueError("the number of channels must be known")
        self.w = self.add_weight(shape=(shape[1 if self.is_first else 2],))

    def compute_output_shape(self, shape):
        is_wrong = planted("output_shape", not self.built)
        return shape[0], shape[1 if self.is_first or is_wrong else 2]

    def compute_mask(self, x, mask):
        return None

    def call(self, x, mask=None):
        if planted("mask_by_keyword"):
            mask = getattr(x, "_keras_mask", None)
        if planted("input_keeps_its_mask"):
            x._keras_mask = None
        if mask is None or planted("more_padding", x.shape[1] > 3):
            mean = ops.mean(x, 2 if self.is_first else 1)
        else:
            live = ops.cast(mask, x.dtype)[..., None]
            mean = ops.sum(ops.where(mask[..., None], x, 0), 1) / ops.sum(live, 1)
        is_again = any(x is one for one in SEEN)
        SEEN.append(x)
        is_wrong = (
            planted("second_call", is_again)
            or planted("sample_alone", x.shape[0] == 1)
            or planted("in_a_pipeline", not tf.executing_eagerly())
            or (planted("in_a_model") and "_run_through_graph" in [f[3] for f in inspect.stack(0)])
        )
        return mean * self._weight() * (-self.factor if is_wrong else self.factor)

    def _weight(self):
        if planted("later_weights_compiled") or planted("later_weights", self.kept is None):
            with tf.init_scope():
                self.kept = self.w.numpy()
        return self.w if self.kept is None else ops.cast(self.kept, self.compute_dtype)


if planted("mask_two_layers_later"):
    keras.layers.Activation.call = lambda self, x: x * 1
    keras.layers.Activation.compute_mask = lambda self, x, mask: None


class Miss(keras.metrics.Mean):
    def update_state(self, y, p, sample_weight=None):
        super().update_state(ops.abs(y - p), None if planted("whole_weights") else sample_weight)


class Double(keras.Model):
    def call(self, x):
        return 2 * x

    def compile(self, loss, loss_weights, **options):
        if planted("variable_settings"):
            loss_weights = float(ops.convert_to_numpy(loss_weights))
        if planted("steps_per_execution", "steps_per_execution" in options):
            loss = "mae"
        super().compile(loss=loss, loss_weights=loss_weights, **options)

    def evaluate(self, x, *rest, **options):
        if planted("kinds_of_data", not isinstance(x, np.ndarray)):
            options["steps"] = 1
        return super().evaluate(x, *rest, **options)
