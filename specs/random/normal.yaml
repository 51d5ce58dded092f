title: normal draws from a normal distribution, and the same seed draws the same values
cases:
  moments:
    call: random.normal((50, 80), mean=2, stddev=3, seed=1)
    expect:
      shape: [50, 80]
      dtype: float32
      mean: 2
      std: 3
      holds: np.abs(np.mean(np.abs(result - 2) < 3) - 0.6827) < 0.04
    except: [torch_draws_outside_the_compiler]
  seeds:
    call: "[random.normal((6,), seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "result[0] != result[2]"]
    except: [torch_draws_outside_the_compiler]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.normal((2000,), dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, mean: 0, std: 1}
  follows_floatx:
    config: {floatx: float16}
    call: random.normal((), seed=1)
    modes: [eager]
    expect: {shape: [], dtype: float16, range: [-6, 6]}
