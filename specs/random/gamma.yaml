title: gamma draws from a gamma distribution of scale 1
cases:
  moments:
    call: random.gamma((50, 80), alpha=4.0, seed=1)
    expect: {shape: [50, 80], dtype: float32, mean: 4, std: 2, holds: result > 0}
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: StatelessRandomGamma
        because: XLA has no kernel for TensorFlow's stateless gamma sampler.
        cause: tensorflow-gamma-sampler-does-not-compile
        severity: serious
        owner: tensorflow
  seeds:
    call: "[random.gamma((6,), 2.0, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: StatelessRandomGamma
        because: XLA has no kernel for TensorFlow's stateless gamma sampler.
        cause: tensorflow-gamma-sampler-does-not-compile
        severity: serious
        owner: tensorflow
  alpha_below_one:
    call: random.gamma((4000,), 0.25, seed=1)
    modes: [eager]
    expect: {mean: 0.25, std: 0.5, holds: result >= 0}
  integer_alpha:
    call: random.gamma((2000,), 4, seed=1)
    modes: [eager]
    expect: {dtype: float32, mean: 4, std: 2}
    known:
      - when: {backend: torch}
        fails: raises
        match: not implemented for 'Int'
        because: The backend keeps a Python integer as an int32 tensor, for which torch has no gamma sampler.
        cause: torch-gamma-refuses-integer-alpha
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.gamma((2000,), 4.0, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, mean: 4, std: 2}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integer_alpha", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"gamma_cpu\" not implemented for 'Int'"}
  - {case: ["moments", "seeds"], targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: StatelessRandomGammaV3 (No registered 'StatelessRandomGammaV3' OpKernel for XLA_CPU_JIT devices compatib ..."}
