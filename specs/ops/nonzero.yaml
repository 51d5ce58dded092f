title: nonzero gives the positions of the elements that are not zero, one tensor per axis
inputs:
  x: [[0, 2, 0], [-3, 0, 4]]
# `list` evens out a tuple and a stacked tensor, which only `is_a_tuple` tells apart.
call: list(ops.nonzero(x))
reference: np.nonzero(x)
cases:
  main:
    expect: {shape: [null], dtype: int32}
    except: [jax_needs_static_shapes]
  is_a_tuple:
    call: ops.nonzero(x)
    modes: [eager]
  nan_counts_and_negative_zero_does_not:
    inputs: {x: [nan, -0.0, inf, 0]}
    modes: [eager]
  all_zeros:
    inputs: {x: [[0, 0], [0, 0]]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {values: [[0, 1, 0], [1, 0, 1]]}}
    modes: [eager, symbolic]
    expect: {shape: [null], dtype: int32}
