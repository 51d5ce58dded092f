title: randint draws integers evenly from [minval, maxval)
cases:
  moments:
    call: random.randint((50, 80), minval=-2, maxval=5, seed=1)
    expect:
      shape: [50, 80]
      dtype: int32
      range: [-2, 4]
      mean: 1
      std: 2
      holds: len(np.unique(result)) == 7
    except: [torch_draws_outside_the_compiler]
  seeds:
    call: "[random.randint((6,), 0, 1000, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
    except: [torch_draws_outside_the_compiler]
  dtypes:
    matrix: {dtype: [int8, uint8, int16]}
    call: random.randint((2000,), 3, 10, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, range: [3, 9], mean: 6, std: 2}
  float_dtype:
    call: random.randint((3,), 0, 5, dtype="float32", seed=1)
    modes: [eager]
    expect: {raises: ValueError}
