title: With TensorFlow installed, the text and lookup layers work on every backend, and give its tensors
needs: tensorflow
params: {words: [[b, z], [a, b]], lines: [The cat sat, "the dog, the end"]}
inputs: {x: {values: [[12, 5], [36, 12]], dtype: int32}}
# Each backend narrows TensorFlow's int64 in its own way.
compare: [shape, values]
modes: [eager]
cases:
  words:
    call: layers.StringLookup(vocabulary=["a", "b"])(words)
    expect: {values: [[2, 0], [1, 2]]}
  words_counted:
    call: layers.StringLookup(vocabulary=["a", "b"], output_mode="count")(words)
    expect: {values: [[1, 0, 1], [0, 1, 1]]}
  numbers:
    call: layers.IntegerLookup(vocabulary=[36, 12])(x)
    expect: {values: [[2, 0], [1, 2]]}
    modes: [eager, symbolic]
  numbers_inverted:
    call: layers.IntegerLookup(vocabulary=[36, 12], invert=True)(ops.array([1, 2, 0]))
    expect: {values: [36, 12, -1]}
  adapted:
    layers: {lookup: layers.IntegerLookup(max_tokens=2)}
    steps:
      adapt: lookup.adapt(ops.convert_to_numpy(x))
      look_up: lookup(x)
    expect: {values: [[1, 0], [0, 1]]}
  text:
    call: layers.TextVectorization(vocabulary=["the", "cat", "dog"])(lines)
    expect: {values: [[2, 3, 1, 0], [2, 4, 2, 1]]}
  text_adapted:
    layers: {text: "layers.TextVectorization(max_tokens=2, output_mode='count')"}
    steps:
      adapt: text.adapt(lines)
      count: text(lines)
    expect: {values: [[2, 1], [2, 2]]}
  hashed:
    call: layers.Hashing(1000)(x)
    expect: {holds: ["result[0, 0] == result[1, 1]", "result[0, 0] != result[0, 1]"], range: [0, 999]}
  crossed:
    call: layers.HashedCrossing(1000)((x[0, :1], x[1, :1])) == layers.HashedCrossing(1000)((x[1, 1:], x[1, :1]))
    expect: {values: [true]}
  into_an_embedding:
    layers: {table: {make: "layers.Embedding(3, 2)", build: "(None, 2)", weights: {rows: {shape: [3, 2]}}}}
    call: table(layers.StringLookup(vocabulary=["a", "b"])(words))
    reference: rows[[[2, 0], [1, 2]]]
  gives_the_backends_tensors:
    call: '[ops.is_tensor(y) for y in (layers.StringLookup(vocabulary=["a"])(words), layers.IntegerLookup(vocabulary=[5])(x), layers.TextVectorization(vocabulary=["a"])(lines), layers.Hashing(3)(x))]'
    reference: (True,) * 4
  reloaded:
    layers: {model: "keras.Sequential([keras.Input((2,), dtype='int32'), layers.IntegerLookup(vocabulary=[36, 12])])"}
    steps:
      save: model.save("m.keras")
      load: keras.saving.load_model("m.keras")(x)
    expect: {values: [[2, 0], [1, 2]]}
