title: sparsemax projects logits onto the probability simplex along an axis
since: "3.8"
inputs:
  x: {shape: [null, 3, 4], range: [-1, 1]}
params: {axis: -1}
call: ops.sparsemax(x)
reference: ref.unary.sparsemax(x, axis)
cases:
  values:
    expect: {shape: [null, 3, 4], dtype: float32}
  edges:
    inputs: {x: [[2, 2, 2], [1000, 1000, -inf], [-50, -50.5, -60], [0, 5, 0]]}
  axis:
    params: {axis: -2}
    call: ops.sparsemax(x, axis=axis)
    also: [functional]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  all_nan:
    inputs: {x: [[nan, nan, nan], [0, 0.5, 1]]}
    modes: [eager]
  nan:
    inputs: {x: [[nan, 1, 2], [0, 0.5, 1]]}
    modes: [eager]
    known:
      - fails: values
        because: NaN fails the test for the support, so its neighbours are normalised without it (jax, numpy) or the support is empty and they become infinite (tensorflow, torch).
        cause: sparsemax-loses-nan
        severity: edge
        owner: keras
  large_logits:
    inputs: {x: [1e8, 0, 0]}
    modes: [eager]
    known:
      - fails: values
        because: No backend subtracts the maximum first, so `x - (x - 1)` rounds to 0, the support is empty and the threshold divides by zero.
        cause: sparsemax-fails-on-large-logits
        severity: edge
        owner: keras
  axis_out_of_range:
    call: ops.sparsemax(x, axis=3)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-1, 1]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "large_logits", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-2", gives: [inf, inf, inf]}
  - {case: "nan", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [0, 1]}
  - {case: "nan", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [inf, inf]}
