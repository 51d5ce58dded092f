title: bartlett is the symmetric triangular window
since: "3.10"
params: {length: 6}
call: ops.bartlett(length)
reference: np.bartlett(length)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
    known:
      - when: {backend: tensorflow, mode: [traced, jit]}
        fails: raises
        match: as a Python `bool`
        because: The backend makes a tensor of the length and then tests it with a Python `if`.
        cause: tensorflow-bartlett-does-not-trace
        severity: serious
        owner: keras
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.bartlett(size)
    reference: np.bartlett(5)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
    known:
      - when: {backend: torch}
        fails: dtype
        because: The backend returns torch's float32 window without a cast to floatx.
        cause: windows-ignore-floatx
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "even_length", targets: [tensorflow], modes: [jit, traced], of: "raises", says: "OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed. You can attempt the following resolutions to the problem: If you are running in Graph mode, use Eager execution mode or decorate this function with @tf.function. If you are u ..."}
  - {case: "follows_floatx", targets: [torch], modes: [eager], of: "dtype: output 0", says: "float32"}
