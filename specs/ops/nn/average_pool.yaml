title: average_pool takes the mean of each window, not counting the padding
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {pool_size: 2, strides: 2}}
call: ops.average_pool(x, **args)
reference: ref.pooling.pool(np.mean, x, **args)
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
    reference: ref.pooling.pool(np.mean, x, **args, data_format="channels_first")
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
  infinities:
    inputs: {x: [[[inf], [1], [-inf], [2], [-inf], [-inf]]]}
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
  - {case: "sizes_as_lists", targets: [jax, numpy], modes: [eager], of: "raises", says: "TypeError: can only concatenate tuple (not \"list\") to tuple"}
  - {case: "strides_default_to_the_window", targets: [jax], modes: [eager, jit, traced], of: "raises", says: "TypeError: reduce_window got inconsistent window_strides and window_dimensions: got window_strides (1, 1, 2, 2, 1, 1) and window_dimensions (1, 2, 2, 1)."}
  - {case: "strides_default_to_the_window", targets: [numpy], modes: [eager, traced], of: "raises", says: "TypeError: reduce_window got inconsistent window_strides and window_dimensions: got window_strides (1, 1, 2, 2, 1, 1) and window_dimensions (1, 2, 2, 1)."}
  - {case: "unknown_padding", targets: [torch], modes: [eager], of: "raises", says: "float32 of shape [2, 3, 3, 3]"}
  - {case: "unknown_padding", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 3, 3]", gives: [-0.05561227, -0.3305563, 0.01055096, -0.1384289, -0.4300007, 0.1831938, -0.4425066, -0.5032314, -0.0176751, 0.169346, -0.1300158, -0.1835074, -0.3358363, -0.194933, 0.3799301, 0.02714305, -0.2229245, 0.1183095, 0.223417, 0.2858686, -0.05915015, -0.1564874, -0.2026453, -0.2749925, 0.2923586, -0.2743567, -0.3298851, 0.04385532, -0.04699605, -0.0770418, -0.02268013, 0.07717218, -0.3974127, 0.3791498, 0.4036394, 0.1030634, -0.06857695, 0.2548517, 0.04924636, -0.1608212, -0.1759092, 0.10121, -0.4960023, 0.2169884, 0.3072769, 0.4073267, -0.06946072, 0.1425706, -0.06752941, 0.1543908, 0.104959, -0.07174687, 0.3221341, 0.08834285]}
