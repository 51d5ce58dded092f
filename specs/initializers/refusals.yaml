title: A random initializer's seed is an integer or a generator
matrix: {bad: [1.5, lucky]}
expect: {raises: {type: ValueError, match: seed}}
modes: [eager]
cases:
  RandomNormal:
    call: initializers.RandomNormal(seed=bad)
  RandomUniform:
    call: initializers.RandomUniform(seed=bad)
  TruncatedNormal:
    call: initializers.TruncatedNormal(seed=bad)
  VarianceScaling:
    call: initializers.VarianceScaling(seed=bad)
  GlorotNormal:
    call: initializers.GlorotNormal(seed=bad)
  GlorotUniform:
    call: initializers.GlorotUniform(seed=bad)
  HeNormal:
    call: initializers.HeNormal(seed=bad)
  HeUniform:
    call: initializers.HeUniform(seed=bad)
  LecunNormal:
    call: initializers.LecunNormal(seed=bad)
  LecunUniform:
    call: initializers.LecunUniform(seed=bad)
  Orthogonal:
    call: initializers.Orthogonal(seed=bad)
