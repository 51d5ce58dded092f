title: Ones fills the shape with ones
params: {shape: [2, 3]}
call: initializers.Ones()(shape)
reference: np.ones(shape)
modes: [eager]
cases:
  main: {modes: [eager, jit], expect: {dtype: float32}}
  scalar: {params: {shape: []}}
  empty: {params: {shape: [0, 3]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: initializers.Ones()(shape, dtype)
    expect: {dtype: dtype}
  follows_floatx: {config: {floatx: float16}, expect: {dtype: float16}}
  config:
    call: initializers.Ones.from_config(initializers.Ones().get_config())(shape)
