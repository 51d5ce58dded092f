title: AdditiveAttention weighs the values by a softmax of the summed tanh(query + key)
inputs:
  q: {shape: [null, 3, 4]}
  v: {shape: [null, 5, 6]}
  k: {shape: [null, 5, 4]}
params: {options: {}}
layers:
  attend:
    make: layers.AdditiveAttention(**options)
    weights: {scale: {shape: [4]}}
call: attend([q, v, k])
reference: ref.attention.softmax(np.tanh(q[:, :, None] + k[:, None]) @ scale) @ v
modes: [eager, symbolic]
cases:
  masked:
    inputs:
      q: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}
      v: {shape: [null, 5, 6], mask: [[true, false, true, true, false], [true, true, true, false, true]]}
    reference: ref.attention.softmax(np.tanh(q[:, :, None] + k[:, None]) @ scale, v_mask[:, None]) @ v
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 6], dtype: float32}
  gradient:
    modes: [eager, grad]
    expect: {grad: {q: numeric, v: numeric, k: numeric, scale: numeric}}
  no_scale_and_no_key:
    inputs: {v: {shape: [null, 5, 4]}}
    layers: {attend: layers.AdditiveAttention(use_scale=False)}
    call: attend([q, v])
    reference: ref.attention.softmax(np.tanh(q[:, :, None] + v[:, None]).sum(-1)) @ v
  causal_with_scores:
    call: attend([q, v, k], use_causal_mask=True, return_attention_scores=True)
    reference: '(lambda s: (s @ v, s))(ref.attention.softmax(np.tanh(q[:, :, None] + k[:, None]) @ scale, np.tri(3, 5, dtype=bool)))'
    expect: {outputs: [{shape: [null, 3, 6]}, {shape: [null, 3, 5]}]}
  masked_queries_give_zeros:
    inputs:
      asks: [[true, true, false], [true, false, true]]
      seen: [[true, false, true, true, false], [true, true, true, false, true]]
    call: attend([q, v, k], mask=[asks, seen], use_causal_mask=True)
    reference: asks[..., None] * ref.attention.softmax(np.tanh(q[:, :, None] + k[:, None]) @ scale, seen[:, None] & np.tri(3, 5, dtype=bool)) @ v
  no_dropout_in_inference:
    params: {options: {dropout: 0.5}}
  # Equal scores over one-hot values make the output the weights themselves.
  dropout_in_training:
    params: {options: {dropout: 0.25}}
    call: >-
      (lambda y: (ops.min(y), ops.max(y)))(attend([ops.zeros((1, 40, 4)), ops.eye(5)[None], 0 * k[:1]], training=True))
    modes: [eager]
    reference: (0, 0.2 / 0.75)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_query:
    inputs: {q: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
  needs_a_value:
    call: attend([q])
    expect: {raises: ValueError}
