title: cov gives the covariance of each pair of rows, dividing by the count less one
since: "3.16"
inputs:
  x: {shape: [3, 5]}
call: ops.cov(x)
reference: np.cov(x)
expect: {dtype: float32}
except: [torch_reads_values_outside_the_compiler]
cases:
  rows:
    expect: {grad: {x: numeric}}
  unknown_count:
    inputs: {x: {values: [[1, 2, 4], [3, 1, 0]], shape: [2, null]}}
    expect: {shape: [2, 2]}
  vector:
    inputs: {x: [1, 2, 4]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: [[1, 0, 0, 1], [1, 1, 0, 1]]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_stays_in_its_row_and_column:
    inputs: {x: [[1, nan, 4], [3, 1, 0], [1, 5, 2]]}
  three_axes:
    inputs: {x: {shape: [2, 3, 4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "(more than|at most) 2 dimensions"}}
