title: nanargmin gives the position of the smallest element that is not NaN
since: "3.14"
inputs:
  x:
    values: [[[3, nan, 1, 8], [nan, 2, 7, -4], [5, 6, nan, 0.5]], [[-2, 9, 4, nan], [1.5, -3, nan, 2.5], [nan, -1, -6, 3.5]]]
    shape: [null, 3, 4]
params: {args: {}}
call: ops.nanargmin(x, **args)
reference: np.nanargmin(x, **args)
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
  ties_and_infinities:
    inputs: {x: [[nan, 7, 7, 1, 1], [1, inf, nan, -inf, 0]]}
    params: {args: {axis: 1}}
  infinity_beats_nan:
    inputs: {x: [nan, inf]}
    modes: [eager, symbolic]
    expect: {values: 1}
    except:
      - when: {mode: eager}
        expect: {values: 0}
        because: As in NumPy, whose documentation warns of it, NaN counts as inf and so ties with a real one.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_in_bfloat16:
    inputs: {x: {values: [3, nan, 1, 4], dtype: bfloat16}}
    modes: [eager, symbolic]
  # NumPy refuses a slice of NaN alone, and Keras documents no answer.
  all_nan:
    inputs: {x: [[nan, nan], [nan, 1]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    call: ops.nanargmin(x, **args)[1]
    expect: {values: 1}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
    except: [axis_is_looked_up_unchecked]
