title: kaiser is the symmetric Bessel window, which narrows as beta grows
since: "3.11"
params: {length: 6, beta: 5.0}
call: ops.kaiser(length, beta)
reference: np.kaiser(length, beta)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
    known:
      - when: {backend: tensorflow, length: 0}
        fails: raises
        match: Requires start <= limit
        because: For a length of 0, `tf.signal.kaiser_window` asks for a range that runs backwards.
        cause: tensorflow-kaiser-refuses-zero-length
        severity: edge
        owner: tensorflow
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.kaiser(size, beta)
    reference: np.kaiser(5, beta)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
    known:
      - when: {backend: [tensorflow, torch]}
        fails: dtype
        because: These backends return their framework's float32 window without a cast to floatx.
        cause: windows-ignore-floatx
        severity: edge
        owner: keras
  betas:
    matrix: {beta: [0.0, 14.0]}
    modes: [eager]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "follows_floatx", targets: [tensorflow, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "odd_and_short_lengths[length=0]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:0/task:0/device:CPU:0}} Requires start <= limit when delta > 0: 0.5/-0.4 [Op:Range] name:"}
