title: searchsorted gives the places at which values keep a sequence sorted
since: "3.5"
inputs:
  sequence: [1, 2, 2, 2, 5]
  x: [0, 2, 3, 5, 9, 1]
params: {args: {}}
call: ops.searchsorted(sequence, x, **args)
reference: np.searchsorted(sequence, x, **args)
expect: {dtype: int32}
cases:
  sides:
    matrix:
      args: [{}, {side: right}]
  unknown_batch:
    inputs: {x: {values: [[0, 2, 3], [5, 9, 1]], shape: [null, 3]}}
    expect: {shape: [null, 3]}
  unknown_length:
    inputs: {sequence: {values: [1, 2, 5], shape: [null]}}
    modes: [eager, symbolic]
    except:
      - when: {mode: symbolic}
        expect: {dtype: int64}
        because: Where the length is not known, Keras picks the dtype that holds any position.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
  fractions_among_integers:
    inputs: {sequence: {values: [1, 2, 3], dtype: int32}, x: [1.5, 2.5]}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
  sequence_with_two_axes:
    inputs: {sequence: [[1, 2], [3, 4]]}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
