import tensorflow as tf


def colours_after(transform, colours, data_format):
    """The mean of each flat image, transformed in a batch of unknown size."""
    shape = (1, 20, 24, 1) if data_format == "channels_last" else (1, 1, 20, 24)
    images = tf.data.Dataset.from_tensor_slices(colours * tf.ones(shape))
    return tf.reduce_mean(next(iter(images.batch(8).map(transform))), axis=(1, 2, 3))
