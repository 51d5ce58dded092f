title: MaxPooling3D takes the largest value of each window of a volume, not counting the padding
inputs:
  x: {shape: [null, 4, 5, 7, 3]}
params: {options: {pool_size: 2}}
layers:
  pool: layers.MaxPooling3D(**options)
call: pool(x)
reference: ref.pooling.pool(np.max, x, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 5, 7, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    params: {options: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 3, 3, 3], dtype: float32}
  gradient:
    params: {options: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [grad]
    expect: {grad: {x: numeric}}
  arguments:
    matrix:
      options:
        - {pool_size: 2}
        - {pool_size: (2, 3, 4), strides: 1}
        - {pool_size: 3, strides: 1, padding: same}
  channels_first:
    params: {options: {pool_size: 2, data_format: channels_first}}
    also: [reload]
  unknown_size:
    inputs: {x: {shape: [null, null, null, null, 3]}}
    expect: {shape: [null, null, null, null, 3]}
  nan:
    inputs: {x: [[[[[nan], [1], [2], [nan], [3], [4]]]]]}
    params: {options: {pool_size: (1, 1, 2)}}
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
      pool: layers.MaxPooling3D(**options, dtype="mixed_" + half)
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "mixed_precision[half=float16]", targets: [tensorflow], modes: [eager], of: "raises", says: "NotFoundError: Could not find device for node: {{node MaxPool3D}} = MaxPool3D[T=DT_HALF, data_format=\"NDHWC\", ksize=[1, 2, 2, 2, 1], padding=\"VALID\", strides=[1, 2, 2, 2, 1]]"}
  - {case: "nan", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [1]}
