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
    except:
      - {rule: ranks_negative_zero_lower, when: {backend: [numpy, tensorflow]}}
      - {rule: ranks_negative_zero_lower, when: {backend: jax, device: cpu}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_wins:
    inputs: {x: [[1, nan, 2], [nan, 1, nan], [inf, -inf, nan]]}
    params: {args: {axis: 1}}
  infinities:
    inputs: {x: [[1, inf, -inf], [-inf, -inf, -inf], [inf, inf, inf]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|in the range"}}
    except: [axis_is_looked_up_unchecked]
