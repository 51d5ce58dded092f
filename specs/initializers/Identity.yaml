title: Identity gives a matrix with the gain on its diagonal, and zeros elsewhere
params: {shape: [2, 3]}
call: initializers.Identity(gain=-2.5)(shape)
reference: -2.5 * np.eye(*shape)
modes: [eager]
cases:
  wide: {modes: [eager, jit], expect: {dtype: float32}}
  tall: {params: {shape: [4, 2]}}
  dtypes:
    matrix: {dtype: [float32, float16, bfloat16, int32, bool]}
    call: initializers.Identity()(shape, dtype)
    reference: np.eye(*shape)
    expect: {dtype: dtype}
    known:
      - when: {backend: [jax, torch, numpy], dtype: [int32, bool]}
        fails: dtype
        because: "`Identity.__call__` multiplies by the gain, a Python float, and does not cast back to the dtype that was asked for."
        cause: identity-initializer-gain-breaks-integer-dtypes
        severity: edge
        owner: keras
      - when: {backend: tensorflow, dtype: [int32, bool]}
        fails: raises
        match: Cannot convert 1.0
        because: "`Identity.__call__` multiplies by the gain, a Python float, with `*`, and TensorFlow's operator does not promote integers or booleans."
        cause: identity-initializer-gain-breaks-integer-dtypes
        severity: edge
        owner: keras
  follows_floatx: {config: {floatx: float16}, expect: {dtype: float16}}
  config:
    call: initializers.Identity.from_config(initializers.Identity(-2.5).get_config())(shape)
  needs_two_axes:
    matrix: {rank: [1, 3]}
    call: initializers.Identity()((2,) * rank)
    expect: {raises: {type: ValueError, match: 2D}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bool]", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: Cannot convert 1.0 to EagerTensor of dtype bool"}
  - {case: "dtypes[dtype=int32]", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: Cannot convert 1.0 to EagerTensor of dtype int32"}
  - {case: ["dtypes[dtype=bool]", "dtypes[dtype=int32]"], targets: [jax, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: ["dtypes[dtype=bool]", "dtypes[dtype=int32]"], targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
