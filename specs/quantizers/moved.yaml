title: A model that is quantized and saved on one backend gives the same results on another
since: "3.16"
python: quantized.py
# One model holds a layer of each kind that offers the mode, as each move takes two processes.
inputs:
  x: {shape: [6, 6], range: [-0.5, 1]}
  ids: {values: [6, 0, 2, 1, 5, 3], dtype: int32}
  w: {shape: [6, 5]}
  b: {shape: [5]}
  table: {shape: [7, 6]}
  back: {shape: [6, 7]}
layers:
  dense: built(layers.Dense(5), x, [w, b])
  einsum: built(layers.EinsumDense("ab,bc->ac", 5), x, [w])
  plain: built(layers.Embedding(7, 6), ids, [table])
  tied: built(layers.ReversibleEmbedding(7, 6), ids, [table])
  untied: built(layers.ReversibleEmbedding(7, 6, tie_weights=False), ids, [table, back])
  projections: "[keras.Model(one, [dense(one), einsum(one)]) for one in [keras.Input((6,))]][0]"
  everything: "[keras.Model([one, n], [dense(one), einsum(one), plain(n), tied(n), tied(one, reverse=True), untied(n), untied(one, reverse=True)]) for one, n in [(keras.Input((6,)), keras.Input((), dtype='int32'))]][0]"
  loaded: keras.saving.load_model("m.keras")
define:
  kernel: w
  rows: table
  looked_up: ref.quantization.rounded(rows, scheme, 1)[ids]
  projected: ref.quantization.product(x, kernel, scheme)
  results: (projected + b, projected, looked_up, looked_up, ref.quantization.product(x, rows.T, scheme), looked_up, ref.quantization.product(x, back, scheme))
call: loaded.predict_on_batch(x)
modes: [to_next]
cases:
  integers:
    matrix: {scheme: [int8, int4/-1, int4/4]}
    write: converted(everything, scheme).save("m.keras")
    call: loaded.predict_on_batch([x, ids])
    reference: results
  # The file holds the sum of the rounded weights and the update, rounded again.
  integers_with_LoRA:
    matrix: {scheme: [int8, int4/-1, int4/4]}
    inputs: {down: {shape: [7, 2]}, up: {shape: [2, 6]}}
    write:
      - converted(everything, scheme)
      - "[with_lora(one, down[:6], up[:, :5]) for one in (dense, einsum)]"
      - "[with_lora(one, down, up) for one in (plain, tied, untied)]"
      - everything.save("m.keras")
    define:
      kernel: ref.quantization.rounded(w, scheme) + (down @ up)[:6, :5]
      rows: ref.quantization.rounded(table, scheme, 1) + down @ up
    call: loaded.predict_on_batch([x, ids])
    reference: results
  weights_file:
    matrix: {scheme: [int8, int4/4]}
    layers: {empty: "model_of(layers.Dense(5, dtype=scheme + '_from_float32'), x)"}
    write: model_of(converted(dense, scheme), x).save_weights("m.weights.h5")
    steps:
      load: empty.load_weights("m.weights.h5")
      predict: empty.predict_on_batch(x)
    reference: projected + b
  # Scales as training would leave them, which are not the ones that a new layer has.
  float8:
    write:
      - projections.quantize("float8")
      - "[(one.inputs_scale.assign(0.003), one.kernel_scale.assign(0.005)) for one in (dense, einsum)]"
      - projections.save("m.keras")
    define: {projected: "ref.quantization.nearest_float(x, 'float8_e4m3fn', 0.003) @ ref.quantization.nearest_float(w, 'float8_e4m3fn', 0.005)"}
    reference: (projected + ref.quantization.nearest_float(b, "bfloat16"), projected)
  ternary:
    layers:
      trained: built(layers.TernaryDense(5, threshold=0.6), x, [w, b])
      both: "[keras.Model(one, [dense(one), trained(one)]) for one in [keras.Input((6,))]][0]"
    write: converted(both, "ternary").save("m.keras")
    reference: (x @ np.multiply(*ref.quantization.ternary(w)) + b, x @ ref.quantization.ternary(w, 0.6)[0] + b)
  gptq:
    inputs: {x: {shape: [24, 6], range: [-0.5, 1]}}
    write: calibrated(projections, x, keras.quantizers.GPTQConfig, weight_bits=2).save("m.keras")
    define: {projected: "x @ ref.quantization.gptq(w, x, 2)"}
    reference: (projected + b, projected)
  awq:
    inputs: {x: {shape: [24, 6], range: [-0.5, 1]}}
    write: calibrated(projections, x, keras.quantizers.AWQConfig, group_size=3, num_grid_points=4, apply_clip=False).save("m.keras")
    define: {projected: "x @ ref.quantization.awq(w, x, 3, 4)[0]"}
    reference: (projected + b, projected)
