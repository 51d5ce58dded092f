title: Attention weighs the values by a softmax of the dot products of query and keys
inputs:
  q: {shape: [null, 3, 4]}
  v: {shape: [null, 5, 6]}
  k: {shape: [null, 5, 4]}
params: {options: {}}
layers:
  attend:
    make: layers.Attention(use_scale=True, **options)
    weights: {scale: 1.5}
call: attend([q, v, k])
reference: ref.attention.softmax(scale * q @ k.mT) @ v
modes: [eager, symbolic]
cases:
  masked:
    inputs:
      q: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}
      v: {shape: [null, 5, 6], mask: [[true, false, true, true, false], [true, true, true, false, true]]}
    reference: ref.attention.softmax(scale * q @ k.mT, v_mask[:, None]) @ v
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 6], dtype: float32}
  gradient:
    modes: [eager, grad]
    expect: {grad: {q: numeric, v: numeric, k: numeric, scale: numeric}}
  no_scale_and_no_key:
    inputs: {v: {shape: [null, 5, 4]}}
    layers: {attend: layers.Attention(use_scale=False)}
    call: attend([q, v])
    reference: ref.attention.softmax(q @ v.mT) @ v
  concat:
    layers:
      attend:
        make: layers.Attention(use_scale=True, score_mode="concat")
        weights: {scale: 1.5, weight: 0.7}
    reference: ref.attention.softmax(weight * np.tanh(scale * (q[:, :, None] + k[:, None])).sum(-1)) @ v
    also: [grad]
    expect: {grad: {scale: numeric, weight: numeric}}
  causal_with_scores:
    call: attend([q, v, k], use_causal_mask=True, return_attention_scores=True)
    reference: '(lambda s: (s @ v, s))(ref.attention.softmax(scale * q @ k.mT, np.tri(3, 5, dtype=bool)))'
    expect: {outputs: [{shape: [null, 3, 6]}, {shape: [null, 3, 5]}]}
  masked_queries_give_zeros:
    inputs:
      asks: [[true, true, false], [true, false, true]]
      seen: [[true, false, true, true, false], [true, true, true, false, true]]
    call: attend([q, v, k], mask=[asks, seen], use_causal_mask=True)
    reference: asks[..., None] * ref.attention.softmax(scale * q @ k.mT, seen[:, None] & np.tri(3, 5, dtype=bool)) @ v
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
