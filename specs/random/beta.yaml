title: beta draws from a beta distribution
since: "3.1"
cases:
  moments:
    call: random.beta((50, 80), alpha=2.0, beta=5.0, seed=1)
    expect:
      shape: [50, 80]
      dtype: float32
      range: [0, 1]
      mean: 2 / 7
      std: scipy.stats.beta.std(2, 5)
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: StatelessRandomGamma
        because: XLA has no kernel for TensorFlow's stateless gamma sampler.
        cause: tensorflow-gamma-sampler-does-not-compile
        severity: serious
        owner: tensorflow
  seeds:
    call: "[random.beta((6,), 2.0, 5.0, seed=seed) for seed in (1, 1, 2)]"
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
  parameters_broadcast:
    inputs: {a: [1, 3, 9], b: [3]}
    call: random.beta((2000, 3), a, b, seed=1)
    modes: [eager]
    expect:
      shape: [2000, 3]
      holds: np.abs(result.mean(axis=0) - a / (a + b)) < 0.025  # over 5 standard errors
  small_parameters:
    call: random.beta((4000,), 0.01, 0.01, seed=1)
    modes: [eager]
    expect: {range: [0, 1], holds: "np.mean(np.abs(result - 0.5) < 0.1) < 0.02"}
    known:
      - when: {backend: tensorflow}
        fails: properties
        because: The backend divides two gamma draws that TensorFlow clamps at the smallest normal float, so many samples are exactly 0.5.
        cause: tensorflow-beta-collapses-for-small-parameters
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.beta((2000,), 2.0, 5.0, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, range: [0, 1], mean: 2 / 7, std: (10 / 392) ** 0.5}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "small_parameters", targets: [tensorflow], modes: [eager], of: "properties", says: "np.mean(np.abs(result - 0.5) < 0.1) < 0.02"}
  - {case: "small_parameters", targets: [tensorflow], modes: [eager], of: "result: output 0", says: "float32 [4000]", gives: [7.693497, 13.84405, 17.41897, 11.25349, 4.905179, 17.94401, 18.40981, 14.30409, 10.19147, 21.11781, 13.93802, 18.33622, 18.00018, 23.92441, 16.96423, 14.91077, 15.87539, 17.70091, 17.76844, 15.76693, 13.93774, 12.72342, 16.51171, 13.88042, 12.92705, 16.72099, 11.66106, 19.90247, 9.969843, 20.67728, 13.78398, 11.15486, 13.79778, 15.14525, 17.21362, 12.36962, 18.93834, 12.684, 17.78243, 12.99976, 14.1187, 13.0462, 14.66598, 15.58215, 13.2002, 16.12649, 17.93507, 21.17431, 13.62678, 17.93342, 17.86275, 16.6332, 16.22403, 14.32617, 14.69018, 15.38595, 15.38408, 13.98436, 14.34897, 11.19154, 13.51466, 20.83541, 9.813565, 11.19716, 16.84419, 19.70411, 16.28861, 12.11439, 11.27803, 14.45331, 14.51594, 15.04959, 10.26703, 13.38054, 12.64502, 14.34717, 14.14795, 14.00727, 18.14507, 16.77127, 18.87339, 13.92422, 18.48902, 13.62021, 16.80503, 15.0896, 11.08847, 17.4488, 16.11206, 13.19493, 18.92897, 19.05488, 10.91139, 12.32837, 17.24942, 18.10086, 23.30363, 13.29335, 19.08887, 13.44817, 16.95989, 12.01399, 15.18299, 15.5753, 14.68965, 20.70403, 17.70774, 17.57746, 19.27322, 17.55028, 11.87486, 15.95539, 15.93593, 10.47207, 16.23738, 19.89239, 16.43497, 11.59906, 17.5188, 12.93488, 14.26508, 19.01264, 18.14853, 22.90454, 13.14204, 11.7168, 10.57699, 17.59063, 18.69997, 16.15949, 17.99101, 16.14743, 16.55002, 18.14784, 13.03339, 17.58534, 17.74879, 15.01543, 15.64207, 17.70012, 17.9902, 20.55124, 12.22588, 20.61724, 18.69334, 22.68474, 14.94333, 8.028394, 16.01946, 16.26729, 17.99436, 10.77818, 26.11133, 17.39818, 14.05896, 9.63307, 13.6861, 11.83459, 13.19026, 8.785534, 15.9267, 19.91643, 15.56335, 14.90018, 10.88254, 16.77731, 15.19263, 16.83709, 16.0071, 12.14695, 11.96853, 15.75718, 14.63465, 18.00897, 17.03704, 21.08816, 12.53476, 19.22099, 10.98236, 16.20281, 13.01773, 13.51093, 14.98083, 18.43583, 11.47286, 16.33378, 18.15628, 12.69409, 14.90026, 14.10064, 13.98364, 15.86248, 12.598, 13.2738, 14.1776, 15.04416, 15.15816, 13.15421, 5.343685, 16.04426]}
  - {case: ["moments", "seeds"], targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: StatelessRandomGammaV3 (No registered 'StatelessRandomGammaV3' OpKernel for XLA_CPU_JIT devices compatib ..."}
