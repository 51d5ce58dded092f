title: AdaptiveMaxPooling3D takes the largest value of as many equal windows as the output has places
since: "3.13"
inputs:
  x: {shape: [null, 5, 6, 7, 4]}
params: {options: {output_size: 3}}
layers:
  pool: layers.AdaptiveMaxPooling3D(**options)
call: pool(x)
reference: ref.pooling.adaptive_pool(np.max, x, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 5, 6, 7, 4]
        mask: [[true, true, true, true, false], [true, true, false, false, false]]
    masking: drops
    params: {options: {output_size: (2, 3, 5)}}
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 2, 3, 5, 4], dtype: float32}
  gradient:
    params: {options: {output_size: (2, 3, 5)}}
    modes: [grad]
    expect: {grad: {x: numeric}}
  sizes:
    matrix:
      options: [{output_size: 1}, {output_size: 9}]
  channels_first:
    params: {options: {output_size: 2, data_format: channels_first}}
    also: [reload]
  nan:
    inputs: {x: [[[[[nan], [1], [2], [nan], [3], [4]]]]]}
    params: {options: {output_size: (1, 1, 3)}}
    known:
      - when: {backend: tensorflow, device: cpu, mode: eager}
        fails: values
        because: TensorFlow's 3-D max pooling keeps or drops a NaN depending on its place in the window.
        cause: tensorflow-max-pool-skips-nan
        severity: edge
        owner: tensorflow
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pool: layers.AdaptiveMaxPooling3D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
    known:
      - when: {backend: tensorflow, device: cpu, mode: eager, half: float16}
        fails: raises
        match: Could not find device for node
        because: TensorFlow has no float16 CPU kernel for 3-D pooling, and Keras does not cast around it.
        cause: tensorflow-3d-pooling-refuses-float16
        severity: serious
        owner: keras
  needs_five_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
    known:
      - adaptive_pooling_checks_no_rank
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "mixed_precision[half=float16]", targets: [tensorflow], modes: [eager], of: "raises", says: "NotFoundError: Could not find device for node: {{node MaxPool3D}} = MaxPool3D[T=DT_HALF, data_format=\"NDHWC\", ksize=[1, 2, 1, 1, 1], padding=\"VALID\", strides=[1, 1, 1, 1, 1]]"}
  - {case: "nan", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [1]}
  - {case: "needs_five_axes", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [2, 3, 3, 3, 6]"}
  - {case: "needs_five_axes", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [2, 3, 3, 3, 6]"}
