title: Adaptive average pooling of bytes gives their means in the layer's dtype
since: "3.13"
inputs:
  x: {values: [[[1], [2], [200], [201]]], dtype: uint8}
layers:
  pool: layers.AdaptiveAveragePooling1D(2)
call: pool(x)
expect: {values: [[[1.5], [200.5]]], dtype: float32}
modes: [eager, symbolic]
known:
  - when: {backend: jax, mode: eager}
    fails: values
    because: Neither the layer nor the backend casts integers, so the window is summed in bytes and wraps around.
    cause: average-pooling-does-not-promote-integers
    severity: serious
    owner: keras
  - when: {backend: numpy, mode: eager}
    fails: dtype
    because: Neither the layer nor the backend casts integers, so NumPy's own mean gives float64.
    cause: average-pooling-does-not-promote-integers
    severity: serious
    owner: keras
  - when: {backend: [tensorflow, torch], mode: eager}
    fails: raises
    because: Neither the layer nor the backend casts integers, and the framework's kernel takes only floats.
    cause: average-pooling-does-not-promote-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [eager], of: "values: output 0", says: "float32", at: "1", gives: [72.5]}
  - {case: "default", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of uint8 is not in the list of allowed values: half, bfloat16, float, double"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"adaptive_avg_pool2d_channels_last\" not implemented for 'Byte'"}
