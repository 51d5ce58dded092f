title: ReversibleEmbedding looks up rows, and in reverse projects back onto the vocabulary
since: "3.12"
python: penalties.py
inputs:
  x: {values: [[2, 0, 1], [4, 2, 0]], dtype: int32, shape: [null, 3]}
  h: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  embed:
    make: layers.ReversibleEmbedding(5, 4, **options)
    weights: {table: {shape: [5, 4]}}
call: embed(h, reverse=True)
reference: h @ table.T
modes: [eager, symbolic]
cases:
  both_ways:
    params: {options: {mask_zero: True}}
    call: (embed(x), embed(h, reverse=True))
    reference: (table[x], h @ table.T)
    masking: makes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect:
      dtype: float32
      outputs: [{shape: [null, 3, 4], mask: x != 0}, {shape: [null, 3, 5], mask: null}]
      grad: {h: numeric, table: numeric}
    except:
      - when: {mode: symbolic}
        expect: {outputs: [{shape: [null, 3, 4], mask: null}, {shape: [null, 3, 5], mask: null}]}
        because: The layer turns `compute_mask` off on purpose, and sets the mask in `call`, where it knows the direction. A model gets the mask when it runs.
  unmasked:
    call: embed(x)
    reference: table[x]
    expect: {mask: null}
  untied:
    layers:
      embed:
        make: layers.ReversibleEmbedding(5, 4, tie_weights=False)
        weights: {table: {shape: [5, 4]}, back: {shape: [4, 5]}}
    reference: h @ back
    also: [grad]
    expect: {grad: {back: numeric}}
  soft_cap:
    params: {options: {logit_soft_cap: 0.5}}
    reference: 0.5 * np.tanh(h @ table.T / 0.5)
  reverse_dtype:
    params: {options: {reverse_dtype: float16}}
    expect: {dtype: float16}
  mixed_precision:
    matrix: {reverse: [False, True]}
    config: {dtype_policy: mixed_float16}
    call: embed(h if reverse else x, reverse=reverse)
    reference: h @ table.T if reverse else table[x]
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {h: [[[1, 0, 2, 1], [0, nan, 1, 0]]]}
  regularizers_and_constraints:
    inputs: {x: {values: [[0, 2]], dtype: int32}}
    layers:
      penalised: layers.ReversibleEmbedding(4, 3, **marked("embeddings"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1]}}
      embeddings_penalty: {call: 'loss_from("embeddings", penalised, x)', expect: {values: 1}}
    modes: [eager]
