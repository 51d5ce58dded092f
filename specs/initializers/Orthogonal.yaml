title: Orthogonal draws a matrix with orthonormal columns, or rows if they are fewer, times the gain
modes: [eager]
cases:
  tall:
    call: initializers.Orthogonal(gain=3, seed=1)((5, 3))
    modes: [eager, jit]
    expect: {shape: [5, 3], dtype: float32, holds: "np.abs(result.T @ result - 9 * np.eye(3)) < 1e-4"}
  wide:
    call: initializers.Orthogonal(seed=1)((3, 5))
    expect: {shape: [3, 5], holds: "np.abs(result @ result.T - np.eye(3)) < 1e-5"}
  leading_axes_are_the_rows:
    call: initializers.Orthogonal(seed=1)((2, 3, 2, 5))
    expect:
      shape: [2, 3, 2, 5]
      holds: np.abs(result.reshape(12, 5).T @ result.reshape(12, 5) - np.eye(5)) < 1e-5
  wide_kernel:
    call: initializers.Orthogonal(seed=1)((2, 3, 8))
    expect:
      shape: [2, 3, 8]
      holds: np.abs(result.reshape(6, 8) @ result.reshape(6, 8).T - np.eye(6)) < 1e-5
  gain_scales_the_same_draw:
    call: "[initializers.Orthogonal(gain, seed=1)((5, 3)) for gain in (1, -2)]"
    expect: {holds: "result[1] == -2 * result[0]"}
  # If no orthogonal matrix is favoured, the trace is about standard normal. A plain QR gives about -10 here.
  favours_no_direction:
    call: initializers.Orthogonal(seed=1)((300, 300))
    expect:
      mean: 0
      std: np.sqrt(1 / 300)
      holds: ["np.abs(np.trace(result)) < 4", "0.35 < np.mean(result[:, 0] > 0) < 0.65"]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.Orthogonal(seed=1)((5, 3), dtype)
    expect: {dtype: dtype, holds: "np.abs(result.T @ result - np.eye(3)) < 0.03"}
  float64:
    matrix: {dtype: [float64]}
    call: initializers.Orthogonal(seed=1)((5, 3), dtype)
    expect: {dtype: dtype, holds: "np.abs(result.T @ result - np.eye(3)) < 1e-5"}
    except: [narrows_64_bits]
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.Orthogonal(seed=0)] * 2 + [initializers.Orthogonal(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.Orthogonal(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.Orthogonal(), initializers.Orthogonal()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.Orthogonal(gain=3, seed=1)]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
  needs_two_axes:
    call: initializers.Orthogonal()((4,))
    expect: {raises: {type: ValueError, match: two-dimensional}}
