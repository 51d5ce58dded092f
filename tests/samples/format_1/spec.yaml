title: Every key of format 1
issue: [https://github.com/keras-team/keras/issues/20165]
since: 3.10
inputs:
  x: {values: [[[1], [3]]], mask: [[true, false]], shape: [null, 2, 1]}
params: {scale: 1e0}
layers:
  dense: {make: layers.Dense(1), weights: [[[2]], [1]]}
call: dense(x) * scale
modes: [eager]
cases:
  full:
    call: dense(x)
    modes: [eager, symbolic, traced, jit, predict, predict_jit, functional, reload, grad]
    config: {image_data_format: channels_last, floatx: float32, dtype_policy: float32}
    expect:
      shape: [null, 2, 1]
      dtype: float32
      values: [[[3], [7]]]
      mask: [[true, false]]
      grad: {x: [[[2], [2]]]}
      tolerance: {rtol: 1e-6, atol: 0}
  several:
    inputs: {x: {shape: [null, 4], range: [0, 9]}}
    matrix: {dtype: [float32, int32], axis: [None, (0, 1)]}
    call: "[ops.max(x, axis), ops.min(x, axis)]"
    reference: (x.max(axis), x.min(axis))
    expect: {outputs: [{shape: []}, {mask: null}]}
  by_design:
    call: x[9]
    compare: [shape]
    except:
      - when: {backend: numpy, device: cpu, mode: eager, keras: ">=3"}
        expect: {raises: {type: IndexError, match: bounds}}
        because: NumPy checks its indices.
  listed:
    expect: {values: [[[0], [0]]]}
    known:
      - {when: {backend: [numpy]}, fails: [values], match: differ, because: A sample., issue: "https://keras.io"}
  listed_elsewhere:
    expect: {dtype: int32}
