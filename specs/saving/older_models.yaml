title: The files that older releases wrote give the same results today
write: [model.save("m.keras"), model.save_weights("m.weights.h5"), model.save("m.h5")]
steps:
  archive: &archive {call: keras.saving.load_model("m.keras")(x), reference: y}
  load_weights: model.load_weights("m.weights.h5")
  weights: &weights {call: model(x), reference: y}
  legacy: {call: keras.saving.load_model("m.h5")(x), reference: y}
modes: [from_3.0, from_3.5, from_3.8, from_3.12]
cases:
  images:
    inputs: {x: {shape: [2, 4, 4, 2]}}
    layers:
      model:
        make: >-
          keras.Sequential([keras.Input((4, 4, 2)), layers.Conv2D(3, 3, padding="same", activation="relu"),
          layers.BatchNormalization(), layers.MaxPooling2D(2), layers.Flatten(), layers.Dropout(0.5), layers.Dense(2, "softmax")])
        weights:
          taps: {shape: [3, 3, 2, 3]}
          shift: {shape: [3]}
          gamma: {shape: [3]}
          beta: {shape: [3]}
          mean: {shape: [3]}
          variance: {shape: [3], range: [0.5, 2]}
          kernel: {shape: [12, 2], range: [-0.3, 0.3]}
          bias: {shape: [2]}
    define:
      h: (np.maximum(ref.conv.conv(x, taps, padding="same", bias=shift), 0) - mean) / np.sqrt(variance + 0.001) * gamma + beta
      y: scipy.special.softmax(h.reshape(2, 2, 2, 2, 2, 3).max((2, 4)).reshape(2, 12) @ kernel + bias, -1)
  masked_sequences:
    inputs: {x: {values: [[2, 1, 0], [3, 1, 2]], dtype: int32}}
    layers:
      model:
        make: >-
          keras.Sequential([keras.Input((3,), dtype="int32"), layers.Embedding(4, 3, mask_zero=True),
          layers.Bidirectional(layers.LSTM(2, recurrent_initializer="glorot_uniform"))])
        weights:
          table: {shape: [4, 3]}
          w1: {shape: [3, 8]}
          u1: {shape: [2, 8]}
          b1: {shape: [8]}
          w2: {shape: [3, 8]}
          u2: {shape: [2, 8]}
          b2: {shape: [8]}
    define: {y: "ref.recurrent.bidirectional('lstm', table[x], [w1, u1, b1, w2, u2, b2], x != 0)[0]"}
    # Keras 3.0 cannot write a legacy file of this model, or of the next.
    write: &no_legacy_file [model.save("m.keras"), model.save_weights("m.weights.h5")]
    steps: &no_legacy_step {archive: *archive, load_weights: model.load_weights("m.weights.h5"), weights: *weights}
  attention:
    inputs: {x: {shape: [2, 3, 4]}}
    layers:
      a: keras.Input((3, 4))
      attend:
        make: layers.MultiHeadAttention(2, 3)
        weights:
          wq: {shape: [4, 2, 3]}
          bq: {shape: [2, 3]}
          wk: {shape: [4, 2, 3]}
          bk: {shape: [2, 3]}
          wv: {shape: [4, 2, 3]}
          bv: {shape: [2, 3]}
          wo: {shape: [2, 3, 4]}
          bo: {shape: [4]}
      norm: {make: layers.LayerNormalization(), weights: {gamma: {shape: [4]}, beta: {shape: [4]}}}
      model: keras.Model(a, norm(layers.Add()([a, attend(a, a)])))
    define:
      h: x + ref.attention.multi_head(x, x, x, [wq, wk, wv, wo], [bq, bk, bv, bo])[0]
      y: (h - h.mean(-1, keepdims=True)) / np.sqrt(h.var(-1, keepdims=True) + 0.001) * gamma + beta
    write: *no_legacy_file
    steps: *no_legacy_step
  recurrent_with_its_default_initializer:
    inputs: {x: {shape: [2, 3, 2]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((3, 2)), layers.GRU(2)])
        weights: {w: {shape: [2, 6]}, u: {shape: [2, 6]}, b: {shape: [2, 6]}}
    write: model.save("m.keras")
    call: keras.saving.load_model("m.keras")(x)
    reference: ref.recurrent.run("gru", x, [w, u, b])
  shared_and_nested:
    inputs: {x: {shape: [2, 3]}}
    layers:
      a: keras.Input((3,))
      b: keras.Input((3,))
      one: {make: layers.Dense(3), weights: {k1: {shape: [3, 3]}, b1: {shape: [3]}}}
      two: {make: "layers.Dense(3, trainable=False)", weights: {k2: {shape: [3, 3]}, b2: {shape: [3]}}}
      model: keras.Model(a, one(keras.Model(b, two(b))(one(a))))
    define: {y: ((x @ k1 + b1) @ k2 + b2) @ k1 + b1}
  ops:
    inputs: {x: {shape: [2, 3]}}
    layers:
      a: keras.Input((3,))
      one: {make: layers.Dense(3), weights: {k1: {shape: [3, 3]}, b1: {shape: [3]}}}
      model: keras.Model(a, ops.sum(ops.tanh(one(a)) * 2 + a, axis=-1))
    write: model.save("m.keras")
    call: keras.saving.load_model("m.keras")(x)
    reference: (np.tanh(x @ k1 + b1) * 2 + x).sum(-1)
  mixed_precision:
    inputs: {x: [[1, -2], [0.5, 3]]}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(2, dtype="mixed_float16")])
        weights: {kernel: [[0.5, -1.25], [2, 0.75]], bias: [0.25, -3]}
    define: {y: x @ kernel + bias}
    expect: {dtype: float16}
