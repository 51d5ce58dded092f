title: arange counts from start up to, and not including, stop
call: ops.arange(*args)
reference: np.arange(*args)
cases:
  integers:
    matrix: {args: [(5,), (2, 6), (7, -3, -3)]}
    expect: {dtype: int32}
  floats:
    params: {args: (0.5, 2, 0.25)}
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float32, float16, bfloat16, int8, uint8]}
    call: ops.arange(1, 8, 2, dtype=dtype)
    modes: [eager]
    expect: {values: [1, 3, 5, 7], dtype: dtype}
    known:
      - when: {backend: tensorflow, dtype: uint8}
        fails: raises
        match: uint8 is not in the list
        because: The op `tf.range` refuses uint8 with an InvalidArgumentError, and the backend's fallback catches only NotFoundError.
        cause: tensorflow-arange-refuses-uint8
        severity: edge
        owner: keras
  tensor_stop:
    inputs: {stop: {values: 4, dtype: int32}}
    call: ops.arange(stop)
    modes: [eager, symbolic]
    expect: {values: [0, 1, 2, 3], shape: [null], dtype: int32}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: A KerasTensor is symbolic
        because: Its `compute_output_spec` works out the length with NumPy, which no KerasTensor allows.
        cause: symbolic-arange-refuses-tensor-stop
        severity: serious
        owner: keras
  empty:
    params: {args: (3, 3)}
    modes: [eager]
  stop_below_start:
    params: {args: (5, 2)}
    modes: [eager]
    known:
      - when: {backend: [tensorflow, torch]}
        fails: raises
        match: Requires start <= limit|inconsistent with step sign
        because: Both `tf.range` and `torch.arange` refuse an interval that runs against the step, where NumPy gives no values.
        cause: arange-refuses-empty-interval
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=uint8]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'Tidx' of uint8 is not in the list of allowed values: bfloat16, half, float, double, int8, int16, int32, int64, uint16, uint32, uint64"}
  - {case: "stop_below_start", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:0/task:0/device:CPU:0}} Requires start <= limit when delta > 0: 5/2 [Op:Range] name:"}
  - {case: "stop_below_start", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: upper bound and lower bound inconsistent with step sign"}
  - {case: "tensor_stop", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
