title: InputLayer gives a Sequential model its input's shape and dtype
inputs:
  x: {shape: [5, 3], dtype: int32}
modes: [eager]
cases:
  builds_a_model:
    layers:
      model:
        make: keras.Sequential([layers.InputLayer((3,)), layers.Dense(2, use_bias=False)])
        weights: {kernel: {shape: [3, 2]}}
    call: model(x)
    modes: [eager, symbolic, jit, reload]
    reference: x @ kernel
    expect: {dtype: float32}
  arguments:
    matrix:
      options: [{shape: (3,), batch_size: 5}, {batch_shape: (5, 3)}]
    call: layers.InputLayer(dtype="int32", **options).output
    expect: {shape: [5, 3], dtype: int32}
  needs_a_shape:
    call: layers.InputLayer()
    expect: {raises: ValueError}
