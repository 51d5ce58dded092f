title: UnitNormalization scales to an L2 norm of 1 along the given axes
inputs:
  x: {shape: [null, 3, 4]}
params: {axis: -1}
layers:
  norm: layers.UnitNormalization(axis)
call: norm(x)
reference: x / np.sqrt((x * x).sum(axis, keepdims=True))
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric}}
  axes:
    matrix: {axis: [1, (1, -1)]}
  small_values:
    inputs: {x: [[3e-5, -4e-5]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
  axis_out_of_range:
    params: {axis: 3}
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
    except:
      - when: {backend: numpy, mode: eager}
        expect: {raises: AxisError}
        because: The layer rewrites NumPy's message, and keeps only the number of the axis.
