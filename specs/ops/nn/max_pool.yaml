title: max_pool takes the largest value of each window, in the global data format
inputs:
  x: {shape: [null, 4, 6]}
call: ops.max_pool(x, 2, strides=2)
reference: np.maximum(x[:, ::2], x[:, 1::2])
cases:
  channels_last: {}
  channels_first:
    config: {image_data_format: channels_first}
    reference: np.maximum(x[..., ::2], x[..., 1::2])
  strides_default_to_the_window:
    call: ops.max_pool(x, 2)
    known:
      - when: {backend: [jax, numpy], mode: [eager, traced, jit]}
        fails: raises
        match: inconsistent window_strides
        because: The default strides are copied from a window that already has its batch and channel axes, and get them again.
