title: Constant fills the shape with one value
params: {shape: [2, 3], value: -2.5}
call: initializers.Constant(value)(shape)
reference: np.full(shape, value)
modes: [eager]
cases:
  main: {modes: [eager, jit], expect: {dtype: float32}}
  default_is_zero: {call: initializers.Constant()(shape), reference: np.zeros(shape)}
  scalar: {params: {shape: []}}
  empty: {params: {shape: [0, 3]}}
  infinity: {params: {value: -inf}}
  integer_gives_floats: {params: {value: 3}, expect: {dtype: float32}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: initializers.Constant(3)(shape, dtype)
    reference: np.full(shape, True if dtype == "bool" else 3)
    expect: {dtype: dtype}
  large_integer_is_exact:
    params: {value: 16777217}
    call: initializers.Constant(value)(shape, "int32")
    expect: {dtype: int32}
  follows_floatx: {config: {floatx: float16}, expect: {dtype: float16}}
  config:
    call: initializers.Constant.from_config(initializers.Constant(value).get_config())(shape)
  config_of_a_tensor:
    call: initializers.Constant.from_config(initializers.Constant(ops.array(value)).get_config())(shape)
