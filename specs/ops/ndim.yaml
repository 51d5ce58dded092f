title: ndim counts the axes
inputs:
  x: {shape: [null, 4, 5]}
# Adding the count to a tensor shows it in every mode.
call: ops.add(ops.zeros_like(x, "int32"), ops.ndim(x))
reference: np.full(x.shape, x.ndim)
cases:
  main:
    expect: {shape: [null, 4, 5], dtype: int32}
  scalar:
    inputs: {x: nan}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    call: ops.convert_to_tensor(ops.ndim(x))
    reference: x.ndim
    modes: [eager]
  symbolic_count_is_a_scalar:
    call: ops.ndim(x)
    reference: null
    expect: {shape: []}
    modes: [symbolic]
