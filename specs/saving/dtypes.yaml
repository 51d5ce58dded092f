title: A saved model keeps its dtype policies, and each weight its dtype and exact value
python: variables.py
inputs: {x: [[1, -2], [0.5, 3]]}
layers:
  loaded: keras.saving.load_model(file)
write: model.save(file)
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  # These numbers, and the results, are exact in every one of the dtypes.
  policy:
    matrix: {policy: [mixed_float16, mixed_bfloat16, float16, bfloat16]}
    params: {file: m.keras}
    layers: &dense
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(2, dtype=policy)])
        weights: &weights {kernel: [[0.5, -1.25], [2, 0.75]], bias: [0.25, -3]}
    steps: &as_before
      name: {call: "loaded.layers[0].dtype_policy.name == policy", expect: {values: true}}
      kernel:
        call: ops.convert_to_tensor(loaded.weights[0])
        reference: kernel
        expect: {dtype: "{'mixed_float16': float32, 'mixed_bfloat16': float32}.get(policy, policy)"}
      call: {call: loaded(x), reference: x @ kernel + bias, expect: {dtype: "bfloat16 if 'bfloat16' in policy else float16"}}
  policy_in_a_legacy_file:
    matrix: {policy: [mixed_bfloat16, float16, bfloat16]}
    params: {file: m.h5}
    layers: *dense
    steps: *as_before
    modes: [to_next]
  bfloat16_weights_into_a_float32_model:
    matrix: {file: [m.weights.h5, m.weights.json]}
    layers:
      model: {make: 'keras.Sequential([keras.Input((2,)), layers.Dense(2, dtype="bfloat16")])', weights: *weights}
      wide: keras.Sequential([keras.Input((2,)), layers.Dense(2)])
    write: model.save_weights(file, max_shard_size=8 / 2**30 if "json" in file else None)
    steps:
      load: wide.load_weights(file)
      call: wide(x)
    reference: x @ kernel + bias
    expect: {dtype: float32}
  variable:
    matrix: {held: [int8, uint8, int32, bool]}
    params: {file: m.keras}
    layers: {model: "keras.Sequential([keras.Input((2,)), Holder(held)])"}
    # A float32 could not hold the first of those for int32.
    inputs: {numbers: {values: [16777217, 0, -56], dtype: int32}}
    write: ["model.weights[0].assign(numbers.astype(held))", model.save(file)]
    steps:
      class: {call: "isinstance(loaded.layers[0], Holder)", expect: {values: true}}
      call: {call: loaded(x), reference: numbers.astype(held), expect: {dtype: held}}
    modes: [to_next]
  extreme_values:
    params: {file: m.keras}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(3, use_bias=False)])
        weights: {kernel: [[nan, inf, -inf], [3.4e38, 1.2e-38, 1.0000001]]}
    call: ops.convert_to_tensor(loaded.weights[0])
    reference: kernel
    expect: {tolerance: {rtol: 0, atol: 0}}
  the_writers_global_policy:
    params: {file: m.keras}
    layers:
      model: {make: functional_under("mixed_bfloat16"), weights: {kernel: [[0.5], [2]], bias: [0.25]}}
    reference: x @ kernel + bias
    call: loaded(x)
    expect: {dtype: bfloat16}
    modes: [to_next]
  # Without it, small float16 gradients would vanish after the move.
  automatic_loss_scaling:
    params: {file: m.keras}
    layers: {model: functional_under("mixed_float16")}
    compile: optimizers.Lamb(), "mse", jit_compile=False
    call: isinstance(loaded.optimizer, optimizers.LossScaleOptimizer)
    expect: {values: true}
    modes: [to_next]
