title: digitize gives each value's bin, and an edge belongs to the bin on its right
inputs:
  x: {values: [[-3, 0, 0.5], [1, 4, 9]], shape: [null, 3]}
  bins: [0, 1, 2.5, 4]
call: ops.digitize(x, bins)
reference: np.digitize(x, bins)
expect: {dtype: int32}
cases:
  edges:
    expect: {shape: [null, 3]}
  list_of_edges:
    call: ops.digitize(x, [0, 1, 2.5, 4])
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [-3, 0, 2, 9], bins: [0, 2, 4]}
    modes: [eager, symbolic]
  integers_between_fractions:
    inputs: {x: {values: [0, 1, 2], dtype: int32}, bins: [0.5, 1.5]}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
  edges_with_two_axes:
    inputs: {bins: [[0, 1], [2, 3]]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "1D array|1.dimension|too deep"}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: TypeError, match: Python scalars}}
        because: Nothing checks the rank of the edges, so the call is refused only when a row is turned into a float.
