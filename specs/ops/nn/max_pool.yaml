title: max_pool takes the largest value of each window
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {pool_size: 2, strides: 2}}
call: ops.max_pool(x, **args)
reference: ref.pooling.pool(np.max, x, **args)
cases:
  image:
    params: {args: {pool_size: (2, 3), strides: (1, 2)}}
    expect: {shape: [null, 5, 3, 3], dtype: float32, grad: {x: numeric}}
  same_padding:
    inputs: {x: {shape: [null, 6, 7, 3], range: [-2, -1]}}
    matrix:
      args:
        - {pool_size: 3, strides: 1, padding: same}
        - {pool_size: (3, 2), strides: (2, 3), padding: same, data_format: channels_first}
  volume:
    inputs: {x: {shape: [null, 4, 5, 6, 3]}}
    params: {args: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [eager, symbolic]
  global_data_format:
    config: {image_data_format: channels_first}
    reference: ref.pooling.pool(np.max, x, **args, data_format="channels_first")
    modes: [eager, symbolic]
  strides_default_to_the_window:
    params: {args: {pool_size: 2}}
    known:
      - when: {backend: [jax, numpy], mode: [eager, traced, jit]}
        fails: raises
        match: inconsistent window_strides
        because: The default strides are copied from a window that already has its batch and channel axes, and get them again.
        cause: pooling-default-strides-get-axes-twice
        severity: serious
        owner: keras
  sizes_as_lists:
    params: {args: {pool_size: [2, 3], strides: [1, 2]}}
    modes: [eager, symbolic]
    known:
      - when: {backend: [jax, numpy], mode: eager}
        fails: raises
        match: can only concatenate tuple
        because: The sizes are joined to tuples for the batch and channel axes without being made a tuple first.
        cause: pooling-refuses-sizes-as-lists
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[nan], [1], [2], [nan], [3], [4]]]}
    known:
      - tensorflow_max_pool_skips_nan
  infinities:
    inputs: {x: [[[inf], [1], [-inf], [2], [-inf], [-inf]]]}
    known:
      - when: {backend: tensorflow, device: cpu, mode: eager}
        fails: values
        because: TensorFlow's CPU kernel starts each maximum from the lowest finite number, which a window of -inf then gives.
        cause: tensorflow-max-pool-loses-negative-infinity
        severity: edge
        owner: tensorflow
  empty_batch:
    inputs: {x: {shape: [0, 4, 3]}}
    modes: [eager, symbolic]
  unknown_padding:
    params: {args: {pool_size: 2, strides: 2, padding: full}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "Invalid padding|padding. must be|allowed values"}}
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        match: nothing was raised
        because: The torch backend takes any padding other than `same` for `valid`.
        cause: torch-pooling-accepts-unknown-padding
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "infinities", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "2", gives: [-3.402823e+38]}
  - {case: "nan", targets: [tensorflow], modes: [eager, jit], of: "values: output 0", says: "float32", at: "0-1", gives: [1, 2]}
  - {case: "sizes_as_lists", targets: [jax, numpy], modes: [eager], of: "raises", says: "TypeError: can only concatenate tuple (not \"list\") to tuple"}
  - {case: "strides_default_to_the_window", targets: [jax], modes: [eager, jit, traced], of: "raises", says: "TypeError: reduce_window got inconsistent window_strides and window_dimensions: got window_strides (1, 1, 2, 2, 1, 1) and window_dimensions (1, 2, 2, 1)."}
  - {case: "strides_default_to_the_window", targets: [numpy], modes: [eager, traced], of: "raises", says: "TypeError: reduce_window got inconsistent window_strides and window_dimensions: got window_strides (1, 1, 2, 2, 1, 1) and window_dimensions (1, 2, 2, 1)."}
  - {case: "unknown_padding", targets: [torch], modes: [eager], of: "raises", says: "float32 of shape [2, 3, 3, 3]"}
  - {case: "unknown_padding", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 3, 3]", gives: [0.6460319, 0.2662252, 0.932505, 0.9980213, -0.004008935, 0.6587283, -0.2314155, 0.4312897, 0.8375152, 0.9066796, 0.8391085, 0.6899472, 0.6786927, 0.3865815, 0.6984475, 0.4922717, 0.3600282, 0.6950923, 0.9488626, 0.8731725, 0.8739365, 0.6075324, 0.827529, 0.01902783, 0.7068913, 0.6663008, 0.9078255, 0.7, 0.5600092, 0.8613823, 0.9829425, 0.9781709, 0.79738, 0.9928341, 0.9080815, 0.6900766, 0.3471861, 0.7446035, 0.3338406, 0.4655275, 0.3984734, 0.9390405, 0.2762095, 0.7203096, 0.7343199, 0.9664596, 0.999441, 0.8743029, 0.743577, 0.5351862, 0.5815299, 0.8474682, 0.9634278, 0.7770343]}
