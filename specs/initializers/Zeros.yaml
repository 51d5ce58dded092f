title: Zeros fills the shape with zeros
params: {shape: [2, 3]}
call: initializers.Zeros()(shape)
reference: np.zeros(shape)
modes: [eager]
cases:
  main: {modes: [eager, jit], expect: {dtype: float32}}
  scalar: {params: {shape: []}}
  empty: {params: {shape: [0, 3]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: initializers.Zeros()(shape, dtype)
    expect: {dtype: dtype}
  follows_floatx: {config: {floatx: float16}, expect: {dtype: float16}}
  config:
    call: initializers.Zeros.from_config(initializers.Zeros().get_config())(shape)
