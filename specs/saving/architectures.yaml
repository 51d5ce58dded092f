title: A saved model keeps its wiring on every backend
inputs: {x: {shape: [2, 3]}}
matrix: {file: [m.keras, m.h5]}
layers:
  a: keras.Input((3,), name="a")
  b: keras.Input((3,), name="b")
  one: {make: 'layers.Dense(3, name="one")', weights: {k1: {shape: [3, 3]}, b1: {shape: [3]}}}
  two: {make: 'layers.Dense(3, name="two")', weights: {k2: {shape: [3, 3]}, b2: {shape: [3]}}}
  loaded: keras.saving.load_model(file)
write: model.save(file)
call: loaded(x)
modes: [to_next]
cases:
  a_shared_layer_stays_one:
    layers: {model: "keras.Model(a, one(two(one(a))))"}
    steps: &still_one
      count: {call: len(loaded.weights), expect: {values: 4}}
      change: loaded.get_layer("one").bias.assign_add(x[0])
      call: loaded(x)
    reference: &twice ((x @ k1 + b1 + x[0]) @ k2 + b2) @ k1 + b1 + x[0]
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  # A legacy file has no way to say that two models share a layer.
  shared_with_a_nested_sequential:
    matrix: {file: [m.keras]}
    layers: {model: "keras.Sequential([keras.Input((3,)), one, keras.Sequential([two, one])])"}
    steps: *still_one
    reference: *twice
  shared_with_a_nested_model_that_comes_later:
    matrix: {file: [m.keras]}
    layers: {model: "keras.Model(a, keras.Model(b, one(two(b)))(one(a)))"}
    steps: *still_one
    reference: *twice
  shared_with_a_nested_model_that_comes_first:
    matrix: {file: [m.keras]}
    layers: {model: "keras.Model(a, one(keras.Model(b, two(one(b)))(a)))"}
    steps: *still_one
    reference: *twice
  nested_models_with_a_frozen_part:
    layers:
      inner: keras.Sequential([keras.Input((3,)), one, keras.Model(b, two(b))])
      model: keras.Model(a, inner(inner(a)))
    write: ['setattr(one, "trainable", False)', model.save(file)]
    steps:
      trainable: {call: "ops.array([weight.trainable for weight in loaded.weights])", expect: {values: [false, false, true, true]}}
      call: loaded(x)
    reference: (((x @ k1 + b1) @ k2 + b2) @ k1 + b1) @ k2 + b2
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  lists_keep_their_order:
    inputs: {y: {shape: [2, 3]}}
    layers: {model: "keras.Model([b, a], [two(b), layers.Subtract()([one(a), b])])"}
    call: loaded([y, x])
    reference: (y @ k2 + b2, x @ k1 + b1 - y)
  dicts_keep_their_names:
    inputs: {y: {shape: [2, 3]}}
    layers: {model: "keras.Model(dict(b=b, a=a), dict(q=one(a), p=two(b)))"}
    call: "[loaded(dict(a=x, b=y))[key] for key in 'qp']"
    reference: (x @ k1 + b1, y @ k2 + b2)
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  ops_and_constants:
    matrix: {file: [m.keras]}
    layers: {model: "keras.Model(a, ops.concatenate([one(a)[..., ::2] * 3, ops.tanh(a - ops.array([1.0, 2.0, 3.0]))], axis=-1))"}
    reference: np.concatenate([(x @ k1 + b1)[:, ::2] * 3, np.tanh(x - [1, 2, 3])], -1)
  an_argument_of_a_call:
    layers: {model: "keras.Model(a, layers.BatchNormalization(epsilon=0.25)(one(a), training=True))"}
    define: {h: x @ k1 + b1}
    reference: (h - h.mean(0)) / np.sqrt(h.var(0) + 0.25)
  # In `to_next`, the reader of torch's files is numpy.
  several_axes:
    inputs: {x: {shape: [2, 3, 3]}}
    layers: {model: "keras.Sequential([keras.Input((3, 3)), one, layers.Softmax(axis=(1, 2))])"}
    reference: scipy.special.softmax(x @ k1 + b1, (1, 2))
  a_mask_reaches_its_consumer:
    inputs: {x: {values: [[2, 1, 0, 0], [3, 0, 1, 2]], dtype: int32}}
    layers:
      model:
        make: keras.Sequential([keras.Input((None,), dtype="int32"), layers.Embedding(4, 3, mask_zero=True), layers.GlobalAveragePooling1D()])
        weights: {table: {shape: [4, 3]}}
    reference: (table[x] * (x != 0)[..., None]).sum(1) / (x != 0).sum(1, keepdims=True)
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  a_mask_in_a_functional_model:
    inputs: {x: [[[1, 2, 3], [7, 7, 7], [0, 1, -1]], [[1, 0, 2], [-1, 2, 0], [7, 7, 7]]]}
    layers:
      sequence: keras.Input((None, 3))
      model: keras.Model(sequence, layers.GlobalAveragePooling1D()(one(layers.Masking(7.0)(sequence))))
    reference: np.stack([x[0, [0, 2]], x[1, :2]]).mean(1) @ k1 + b1
  a_sequential_with_no_input:
    layers: {model: {make: "keras.Sequential([one, two])", build: "(None, 3)"}}
    reference: (x @ k1 + b1) @ k2 + b2
