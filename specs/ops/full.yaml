title: full repeats one value over a shape, in floatx unless a dtype is given
params: {shape: (2, 3), value: 2.5}
call: ops.full(shape, value)
reference: np.full(shape, value)
cases:
  scalar:
    matrix: {value: [2.5, nan]}
    expect: {dtype: float32}
  integer_gives_floatx:
    params: {value: 7}
    modes: [eager]
    expect: {dtype: float32}
  tensor_value:
    inputs: {fill: 1.5}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    expect: {dtype: float32, grad: {fill: 6}}
    known:
      - when: {backend: torch, mode: grad}
        fails: raises
        match: must be Number
        because: The backend hands a scalar tensor to `torch.full`, which refuses one that needs a gradient.
        cause: torch-full-refuses-value-with-gradient
        severity: serious
        owner: keras
  row_broadcasts:
    inputs: {fill: [1, 2, 3]}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    modes: [eager, symbolic]
  column_broadcasts:
    inputs: {fill: [[1], [2]]}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    modes: [eager, symbolic]
    known:
      - when: {backend: torch, mode: eager}
        fails: shape
        because: The backend tiles the value over the missing leading axes only, and leaves its axes of size 1 as they are.
        cause: torch-full-does-not-broadcast-value
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    params: {value: 1}
    call: ops.full(shape, value, dtype=dtype)
    modes: [eager]
    expect: {dtype: dtype}
  scalar_and_empty_shapes:
    matrix: {shape: [[], [0, 3]]}
    modes: [eager]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "column_broadcasts", targets: [torch], modes: [eager], of: "shape: output 0", says: "float32 [2, 1]", gives: [1, 2]}
  - {case: "tensor_value", targets: [torch], modes: [grad], of: "raises", says: "TypeError: full(): argument 'fill_value' must be Number, not Tensor"}
  - {case: "tensor_value", targets: [torch], modes: [grad], of: "raises, in the compiled run", says: "TypeError: full(): argument 'fill_value' must be Number, not Tensor"}
