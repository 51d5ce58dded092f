title: A float8 layer gives the product of its rounded factors, also where XLA multiplies them in float8
since: "3.3"
# Keras never multiplies in float8. It calls `quantize_and_dequantize` on both factors, and XLA replaces that pattern with cuBLAS's
# float8 product: in compiled code, on an Ada GPU or later, with sizes in multiples of 16. So torch has no such path.
backends: [jax, tensorflow]
python: products.py
# That kernel adds with fewer bits than float32. In these ranges, 13 bits hold every sum.
inputs:
  x: {shape: [16, 16], range: [1, 2]}
  w: {shape: [16, 16], range: [1, 2]}
define:
  x8: ref.quantization.nearest_float(x, "float8_e4m3fn")
  w8: ref.quantization.nearest_float(w, "float8_e4m3fn")
call: dense(x)
reference: x8 @ w8
modes: [eager, jit]
cases:
  Dense:
    matrix: {dtype_policy: [float32, mixed_bfloat16]}
    layers: {dense: "quantized(layers.Dense(16, use_bias=False, dtype=dtype_policy), x, w, 'float8')"}
    # Both policies must round the same numbers to float8.
    inputs: {x: {shape: [16, 16], range: [1, 2], dtype: bfloat16}, w: {shape: [16, 16], range: [1, 2], dtype: bfloat16}}
  EinsumDense:
    layers: {dense: "quantized(layers.EinsumDense('ab,bc->ac', 16), x, w, 'float8')"}
  sizes_that_need_padding:
    inputs: {x: {shape: [3, 10], range: [1, 2]}, w: {shape: [10, 5], range: [1, 2]}}
    layers: {dense: "quantized(layers.Dense(5, use_bias=False), x, w, 'float8')"}
  # The backward pass multiplies float8_e4m3fn with float8_e5m2.
  training:
    inputs: {y: {shape: [16, 16], range: [-30, 0]}}
    layers:
      model: keras.Sequential([keras.Input((16,)), quantized(layers.Dense(16, use_bias=False), x, w, "float8")])
    compile: optimizers.SGD(1 / 64), "mse"
    modes: [train_jit]
    call: model.train_on_batch(x, y)
    reference: np.mean((x8 @ w8 - y) ** 2)
    expect:
      state:
        model:
          kernel: w - x8.T @ ref.quantization.nearest_float(2 * (x8 @ w8 - y) / y.size, "float8_e5m2") / 64
