title: multi_hot marks the labels that occur in each row
inputs:
  x: {values: [[0, 4, 4], [1, 2, 0]], dtype: int32, shape: [null, 3]}
call: ops.multi_hot(x, 5)
expect: {values: [[1, 0, 0, 0, 1], [1, 1, 1, 0, 0]]}
laws:
  other_end: Its axis is the new one of the classes.
  axis_out_of_range: Its axis is the new one of the classes.
cases:
  rows:
    expect: {shape: [null, 5], dtype: float32}
  one_row:
    inputs: {x: {values: [0, 3], dtype: int32}}
    expect: {values: [1, 0, 0, 1, 0]}
  classes_first:
    inputs: {x: {values: [[0, 4, 4], [1, 2, 0]], dtype: int32}}
    call: ops.multi_hot(x, 5, axis=0)
    expect: {values: [[1, 1], [0, 1], [0, 1], [0, 0], [1, 0]]}
  classes_before_the_last_axis:
    inputs: {x: {shape: [null, 3, 4], dtype: int32, range: [0, 4]}}
    call: ops.multi_hot(x, 5, axis=-2)
    reference: np.eye(5)[x].max(1).swapaxes(1, 2)
  output_dtypes:
    matrix: {wanted: [float16, bfloat16, int32, bool]}
    call: ops.multi_hot(x, 5, dtype=wanted)
    modes: [eager, symbolic]
    expect: {dtype: wanted}
  labels_out_of_range:
    inputs: {x: {values: [[-1, 2, 5]], dtype: int32}}
    expect: {values: [[0, 0, 1, 0, 0]]}
  sparse:
    call: ops.convert_to_tensor(ops.multi_hot(x, 5, sparse=True), sparse=False)
    modes: [eager]
    except:
      - when: {backend: [torch, numpy]}
        expect: {raises: {type: ValueError, match: sparse=True}}
        because: The docstring offers `sparse` only on backends with sparse tensors. Leave it out.
  needs_the_number_of_classes:
    call: ops.multi_hot(x)
    modes: [eager, symbolic]
    expect: {raises: ValueError}
