title: one_hot marks each label's place along a new axis
inputs:
  x: {shape: [null, 3], dtype: int32, range: [0, 4]}
call: ops.one_hot(x, 5)
reference: 1.0 * (x[..., None] == np.arange(5))
cases:
  labels:
    expect: {shape: [null, 3, 5], dtype: float32}
  axes:
    matrix: {axis: [0, -2]}
    call: ops.one_hot(x, 5, axis=axis)
    reference: np.moveaxis(np.eye(5)[x], -1, axis)
  output_dtypes:
    matrix: {wanted: [float16, bfloat16, int32, bool]}
    call: ops.one_hot(x, 5, dtype=wanted)
    modes: [eager, symbolic]
    expect: {dtype: wanted}
  follows_floatx:
    config: {floatx: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  labels_out_of_range:
    inputs: {x: {values: [-1, 0, 4, 5], dtype: int32}}
  scalar:
    inputs: {x: {values: 3, dtype: int32}}
    modes: [eager, symbolic]
  sparse:
    call: ops.convert_to_tensor(ops.one_hot(x, 5, sparse=True), sparse=False)
    modes: [eager]
    except:
      - when: {backend: [torch, numpy]}
        expect: {raises: {type: ValueError, match: sparse=True}}
        because: The docstring offers `sparse` only on backends with sparse tensors. Leave it out.
