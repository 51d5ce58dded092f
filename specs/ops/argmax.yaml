title: argmax gives the position of the largest element, and the first of equals
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.argmax(x, **args)
reference: np.argmax(x, **args)
expect: {dtype: int32}
cases:
  axes:
    matrix:
      args: [{}, {axis: 0, keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4]}
  keepdims_without_axis:
    params: {args: {keepdims: True}}
    modes: [eager, symbolic]
  ties:
    inputs: {x: [[1, 7, 7, 1], [9, 2, 9, 2]]}
    params: {args: {axis: 1}}
  zeros_of_both_signs_are_equal:
    inputs: {x: [-0.0, 0]}
    modes: [eager, symbolic]
    known:
      - when: {backend: [jax, tensorflow, numpy], mode: eager}
        fails: values
        because: The backend replaces -0.0 by a tiny negative number, which then no longer ties with 0.
        cause: argmax-and-argmin-separate-signed-zeros
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_wins:
    inputs: {x: [[1, nan, 2], [nan, 1, nan], [inf, -inf, nan]]}
    params: {args: {axis: 1}}
    known:
      - when: {backend: tensorflow, mode: [eager, jit]}
        fails: values
        because: tf.argmax ranks by comparisons, which are false for NaN, so it does not stop at the first NaN as NumPy does.
        cause: tensorflow-argmax-and-argmin-skip-nan
        severity: edge
        owner: tensorflow
  infinities:
    inputs: {x: [[1, inf, -inf], [-inf, -inf, -inf], [inf, inf, inf]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|in the range"}}
    except: [axis_is_looked_up_unchecked]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan_wins", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0-2", gives: [2, 1, 0]}
  - {case: "nan_wins", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "int32", at: "0-1", gives: [2, 2]}
  - {case: "zeros_of_both_signs_are_equal", targets: [jax, numpy, tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0", gives: [1]}
