title: MultiHeadAttention projects to several heads, attends in each, and projects back
python: penalties.py
inputs:
  q: {shape: [null, 3, 4]}
  v: {shape: [null, 5, 6]}
  k: {shape: [null, 5, 7]}
params: {options: {}}
layers:
  attend:
    make: layers.MultiHeadAttention(num_heads=2, key_dim=8, **options)
    weights:
      wq: {shape: [4, 2, 8]}
      bq: {shape: [2, 8]}
      wk: {shape: [7, 2, 8]}
      bk: {shape: [2, 8]}
      wv: {shape: [6, 2, 8]}
      bv: {shape: [2, 8]}
      wo: {shape: [2, 8, 4], range: [-0.2, 0.2]}
      bo: {shape: [4]}
call: attend(q, v, k)
reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo])[0]
modes: [eager, symbolic]
cases:
  masked:
    inputs:
      q: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}
      v: {shape: [null, 5, 6], mask: [[true, false, true, true, false], [true, true, true, false, true]]}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], v_mask[:, None])[0]
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 4], dtype: float32}
    except:
      - when: {backend: torch, device: cuda, mode: [eager, jit, predict, predict_jit, predict_batches, functional, reload, nested, nested_jit]}
        expect:
          values: np.where(q_mask[..., None], ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], v_mask[:, None])[0], bo)
          holds: np.abs(result[~q_mask] - bo) <= 1e-6
        because: A masked query may attend to no key, so its output means nothing, and the output's mask hides it. Torch's CUDA kernel gives it no attention, which leaves the bias. The others attend to all keys equally.
  masked_keys:
    # A dropout rate, idle in inference, takes the layer off the backend's fused attention.
    matrix: {options: [{}, {dropout: 0.5}]}
    inputs: {k: {shape: [null, 5, 7], mask: [[true, false, true, true, false], [true, true, true, false, true]]}}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], k_mask[:, None])[0]
    masking: consumes
  causal:
    call: attend(q, v, k, use_causal_mask=True)
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], np.tri(3, 5, dtype=bool))[0]
    also: [grad]
    expect:
      grad:
        {q: numeric, v: numeric, wq: numeric, bq: numeric, wk: numeric, bk: numeric,
         wv: numeric, bv: numeric, wo: numeric, bo: numeric}
  attention_mask_and_causal:
    inputs:
      allowed: [[[true, true, true, true, true], [false, true, true, false, true], [true, false, true, true, false]]]
    call: attend(q, v, k, attention_mask=allowed, use_causal_mask=True)
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], allowed & np.tri(3, 5, dtype=bool))[0]
  sliding_window:
    params: {options: {sliding_window: 2}}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], np.abs(np.c_[:3] - np.r_[:5]) < 2)[0]
  scores:
    call: attend(q, v, k, return_attention_scores=True)
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo])
    expect: {outputs: [{shape: [null, 3, 4]}, {shape: [null, 2, 3, 5]}]}
  no_bias_and_no_key:
    layers:
      attend:
        make: layers.MultiHeadAttention(2, 3, output_shape=(5, 7), use_bias=False)
        weights: {wq: {shape: [4, 2, 3]}, wk: {shape: [6, 2, 3]}, wv: {shape: [6, 2, 3]}, wo: {shape: [2, 3, 5, 7]}}
    call: attend(q, v)
    reference: ref.attention.multi_head(q, v, v, [wq, wk, wv, wo])[0]
  value_dim:
    matrix: {options: [{}, {dropout: 0.5}]}
    layers:
      attend:
        make: layers.MultiHeadAttention(2, 3, value_dim=8, use_bias=False, **options)
        weights: {wq: {shape: [4, 2, 3]}, wk: {shape: [7, 2, 3]}, wv: {shape: [6, 2, 8]}, wo: {shape: [2, 8, 4]}}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo])[0]
  gate:
    layers:
      attend:
        make: layers.MultiHeadAttention(2, 3, use_bias=False, use_gate=True)
        weights:
          {wq: {shape: [4, 2, 3]}, wk: {shape: [7, 2, 3]}, wg: {shape: [4, 2, 3]}, wv: {shape: [6, 2, 3]},
           wo: {shape: [2, 3, 4]}}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], gate=(wg, 0))[0]
  gate_with_biases:
    layers:
      attend:
        make: layers.MultiHeadAttention(2, 3, use_gate=True)
        weights:
          {wq: {shape: [4, 2, 3]}, bq: {shape: [2, 3]}, wk: {shape: [7, 2, 3]}, bk: {shape: [2, 3]},
           wg: {shape: [4, 2, 3]}, bg: {shape: [2, 3]}, wv: {shape: [6, 2, 3]}, bv: {shape: [2, 3]},
           wo: {shape: [2, 3, 4]}, bo: {shape: [4]}}
    reference: ref.attention.multi_head(q, v, k, [wq, wk, wv, wo], [bq, bk, bv, bo], gate=(wg, bg))[0]
    modes: [eager, grad]
    expect: {grad: {wg: numeric, bg: numeric}}
  attention_axes:
    matrix: {axes: [2, None]}
    inputs: {x: {shape: [null, 3, 5, 4]}}
    layers:
      attend:
        make: layers.MultiHeadAttention(2, 3, use_bias=False, attention_axes=axes)
        weights: {wq: {shape: [4, 2, 3]}, wk: {shape: [4, 2, 3]}, wv: {shape: [4, 2, 3]}, wo: {shape: [2, 3, 4]}}
    call: attend(x, x)
    reference: ref.attention.multi_head(*[x.reshape(-1, 5 if axes else 15, 4)] * 3, [wq, wk, wv, wo])[0].reshape(x.shape)
  dropout_in_training:
    params: {options: {dropout: 0.5, seed: 1}}
    call: ops.max(ops.abs(attend(q, v, k, training=True) - attend(q, v, k))) > 0.01
    modes: [eager]
    expect: {values: true}
  inputs_keep_their_masks:
    inputs: {q: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    call: (attend(q, v, k), q)[1]
    reference: q
    masking: passes
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Three products in a row, each rounded to float16.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  nan_stays_in_its_query:
    inputs: {q: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 3, 4]}}
    layers:
      penalised: layers.MultiHeadAttention(2, 3, **marked("kernel", "bias"))
    steps:
      build: penalised(x, x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 1, 2, 1, 2, 1, 2]}}
      # Each of the four projections adds its own.
      kernel_penalty: {call: 'loss_from("kernel", penalised, x, x)', expect: {values: 4 * 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x, x)', expect: {values: 4 * 2}}
    modes: [eager]
