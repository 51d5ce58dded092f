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
  follows_floatx: {config: {floatx: float16}, expect: {dtype: float16}}
  config:
    call: initializers.Identity.from_config(initializers.Identity(-2.5).get_config())(shape)
  needs_two_axes:
    matrix: {rank: [1, 3]}
    call: initializers.Identity()((2,) * rank)
    expect: {raises: {type: ValueError, match: 2D}}
