title: corrcoef gives the Pearson correlation of each pair of rows
since: "3.11"
inputs:
  x: {shape: [3, 5]}
call: ops.corrcoef(x)
reference: np.corrcoef(x)
expect: {dtype: float32}
except: [torch_reads_values_outside_the_compiler]
cases:
  rows:
    expect: {grad: {x: numeric}}
  unknown_count:
    inputs: {x: {values: [[1, 2, 4], [3, 1, 0]], shape: [2, null]}}
    expect: {shape: [2, 2]}
  one_variable:
    inputs: {x: [[1, 2, 4]]}
    modes: [eager, symbolic]
    expect: {values: [[1]]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: [[1, 0, 0, 1], [1, 1, 0, 1]]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_and_constant_rows:
    inputs: {x: [[1, nan, 4], [3, 1, 0], [2, 2, 2], [1, 5, 2]]}
