title: A float8 layer keeps its float kernel, rounds both factors as it multiplies, and learns their scales in training
since: "3.3"
python: quantized.py
inputs:
  x: {shape: [null, 6], range: [-2, 2]}
  w: {shape: [6, 5]}
  b: {shape: [5]}
define:
  x8: ref.quantization.nearest_float(x, "float8_e4m3fn")
  w8: ref.quantization.nearest_float(w, "float8_e4m3fn")
modes: [eager]
# With 3 bits of fraction, rounding moves a value by at most 1/16 of its size, or by 1/1024 among the subnormal
# numbers. The scales start at 1. The bias is rounded to bfloat16, by at most 1/256 of its size.
cases:
  Dense:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'float8')"}
    call: dense(x)
    reference: x8 @ w8 + ref.quantization.nearest_float(b, "bfloat16")
    also: [symbolic, traced, jit]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= (np.abs(x) * 17 / 16 + 1 / 1024) @ (np.abs(w) * 17 / 16 + 1 / 1024) - np.abs(x) @ np.abs(w) + np.abs(b) / 256
      state: {dense: {kernel: w, kernel_scale: 1, inputs_scale: 1, inputs_amax_history: np.zeros(1024)}}
  EinsumDense:
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    call: quantized(layers.EinsumDense("abc,dce->abde", (3, 3, 5)), x, [w], "float8")(x)
    reference: np.einsum("abc,dce->abde", x8, w8)
    expect:
      dtype: float32
      holds: np.abs(result - np.einsum("abc,dce->abde", x, w)) <= np.einsum("abc,dce->abde", np.abs(x) * 17 / 16 + 1 / 1024, np.abs(w) * 17 / 16 + 1 / 1024) - np.einsum("abc,dce->abde", np.abs(x), np.abs(w))
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    inputs: {x: [[0.3, -1.7, 1, 0.11, 2, -0.6]], w: [[1], [0.3], [0.3], [-1.7], [0.11], [-2]]}
    call: quantized(layers.Dense(1, use_bias=False, dtype="mixed_" + half), x, [w], "float8")(x)
    reference: x8 @ w8
    expect: {dtype: half}
  # A step rounds with the scales that it finds, and sets new ones from the sizes of the steps before it.
  training:
    matrix: {einsum: [false, true]}
    inputs: {y: {shape: [null, 5]}}
    layers:
      model: model_of(quantized(layers.EinsumDense("ab,bc->ac", 5) if einsum else layers.Dense(5, use_bias=False), x, [w], "float8"), x)
    compile: optimizers.SGD(0.1), "mse"
    modes: [train_eager, train]
    define:
      slope: 2 * (x8 @ w8 - y) / y.size
      once: w - 0.1 * x8.T @ ref.quantization.nearest_float(slope, "float8_e5m2")
      next_slope: 2 * (x8 @ ref.quantization.nearest_float(once, "float8_e4m3fn") - y) / y.size
      twice: once - 0.1 * x8.T @ ref.quantization.nearest_float(next_slope, "float8_e5m2")
    steps:
      first:
        call: model.train_on_batch(x, y)
        expect:
          state:
            model:
              kernel: once
              inputs_scale: 1
              inputs_amax_history: np.abs(x).max() * np.eye(1024)[0]
              kernel_amax_history: np.abs(w).max() * np.eye(1024)[0]
              outputs_grad_amax_history: np.abs(slope).max() * np.eye(1024)[0]
      second:
        call: model.train_on_batch(x, y)
        expect:
          state: {model: {kernel: twice, inputs_scale: np.abs(x).max() / 448, kernel_scale: np.abs(w).max() / 448, outputs_grad_scale: np.abs(slope).max() / 57344}}
      predict:
        call: model.predict_on_batch(x)
        reference: ref.quantization.nearest_float(x, "float8_e4m3fn", np.abs(x).max() / 448) @ ref.quantization.nearest_float(twice, "float8_e4m3fn", np.abs(w).max() / 448)
  Embedding_does_not_offer_it:
    call: quantized(layers.Embedding(6, 5), x, [w], "float8")
    expect: {raises: {type: NotImplementedError, match: float8}}
