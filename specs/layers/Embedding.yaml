title: Embedding looks up rows, and masks index 0 on request
python: penalties.py
inputs:
  x: {values: [[2, 0, 1], [4, 2, 0]], dtype: int32, shape: [null, 3]}
params: {options: {}}
layers:
  embed:
    make: layers.Embedding(5, 4, **options)
    weights: {table: {shape: [5, 4]}}
call: embed(x)
reference: table[x]
modes: [eager, symbolic]
laws:
  from_config: Its argument `weights` is saved with the weights, and not in the config.
cases:
  masked:
    params: {options: {mask_zero: True}}
    masking: makes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32, mask: x != 0}
  unmasked:
    expect: {mask: null}
  repeated_rows_add_their_gradients:
    modes: [grad, fit]
    expect: {grad: {table: numeric}, state: {embed: {table: numeric}}}
  index_dtypes:
    matrix: {dtype: [uint8, int64, float32]}
    inputs: {x: [[2, 0, 1]]}
    reference: table[x.astype(int)]
    expect: {dtype: float32}
  given_weights:
    layers: {embed: "layers.Embedding(5, 1, weights=ops.array([[3.0], [1], [nan], [4], [5]]))"}
    reference: np.array([[3], [1], [nan], [4], [5]])[x]
  initializer:
    layers: {embed: "layers.Embedding(5, 4, embeddings_initializer=initializers.Constant(3))"}
    reference: np.full((2, 3, 4), 3.0)
  lora:
    layers:
      embed:
        make: layers.Embedding(5, 4, lora_rank=2, lora_alpha=3)
        weights: {table: {shape: [5, 4]}, a: {shape: [5, 2]}, b: {shape: [2, 4]}}
    reference: (table + 1.5 * a @ b)[x]
    also: [grad]
    expect: {grad: {a: numeric, b: numeric}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  empty_batch:
    inputs: {x: {shape: [0, 3], dtype: int32}}
  regularizers_and_constraints:
    inputs: {x: {values: [[0, 2]], dtype: int32}}
    layers:
      penalised: layers.Embedding(4, 3, **marked("embeddings"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1]}}
      embeddings_penalty: {call: 'loss_from("embeddings", penalised, x)', expect: {values: 1}}
    modes: [eager]
