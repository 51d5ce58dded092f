title: min gives the smallest element along the axes, or `initial` if that goes further
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.min(x, **args)
reference: np.min(x, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  initial:
    params: {args: {axis: 1, initial: -0.5}}
  alias:
    call: ops.amin(x, **args)
    params: {args: {axis: 1, keepdims: True}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[1, nan, 2], [nan, 1, 2], [inf, -inf, 0], [inf, inf, inf], [-inf, -inf, -inf]]}
    params: {args: {axis: 1}}
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: values
        because: TensorFlow's XLA compiles the minimum to a comparison that skips NaN.
        cause: tensorflow-compiled-min-and-max-drop-nan
        severity: edge
        owner: tensorflow
  empty_with_initial:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0, initial: 2}}
    modes: [eager, symbolic]
    known:
      - when: {backend: torch, mode: eager}
        fails: [shape, dtype]
        because: For an empty input the backend returns `initial` as a tensor of its own, whatever the axis and the input's dtype.
        cause: torch-empty-max-and-min-return-bare-initial
        severity: edge
        owner: keras
  empty_without_initial:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager]
    expect: {raises: {type: Exception, match: "zero-size array|empty tensor"}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "empty_with_initial", targets: [torch], modes: [eager], of: "dtype: output 0", says: "int64"}
  - {case: "empty_with_initial", targets: [torch], modes: [eager], of: "shape: output 0", says: "int64 []", gives: [2]}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "float32", at: "0-1", gives: [1, 1]}
