title: trace adds up a diagonal of two axes
inputs:
  x: {shape: [3, 4, null]}
params: {args: {}}
call: ops.trace(x, **args)
reference: np.trace(x, **args)
expect: {dtype: float32}
cases:
  first_two_axes:
    expect: {shape: [null], grad: {x: numeric}}
  offsets_and_axes:
    inputs: {x: {shape: [3, 4, 5]}}
    matrix:
      args: [{offset: 2}, {offset: -1, axis1: -1, axis2: 0}]
  offset_beyond_the_matrix:
    params: {args: {offset: 5}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int8, int32, bool]}
    inputs: {x: [[1, 0], [1, 1]]}
    modes: [eager, symbolic]
    expect: {dtype: "int32 if dtype in (bool, int8) else dtype"}
  nan_counts_only_on_the_diagonal:
    inputs: {x: [[[nan, 1], [1, nan]], [[1, inf], [2, 3]]]}
  same_axis_twice:
    params: {args: {axis1: 1, axis2: 1}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "not be (the )?same|must be different|cannot be identical"}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: expects a vector of size}}
        because: Nothing checks that the axes differ, so it is the transpose that refuses a permutation with one axis too many.
