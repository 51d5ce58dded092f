title: The attention layers give the same values whether or not they hand their heads to a fused kernel
since: "3.7"
# `_compute_attention` of both layers calls `dot_product_attention`, unless there is dropout or the scores are returned.
# A causal mask alone goes as `is_causal`, which lets torch use flash attention. See flash_attention.yaml for the rest.
config: {dtype_policy: mixed_float16}
inputs:
  x: {shape: [2, 6, 4]}
params: {tuning: {}}
layers:
  multi:
    make: layers.MultiHeadAttention(4, 8, use_bias=False, **tuning)
    weights: {wq: {shape: [4, 4, 8]}, wk: {shape: [4, 4, 8]}, wv: {shape: [4, 4, 8]}, wo: {shape: [4, 8, 4], range: [-0.25, 0.25]}}
  grouped:
    make: layers.GroupQueryAttention(8, 4, 2, use_bias=False, **tuning)
    weights: {gq: {shape: [4, 4, 8]}, gk: {shape: [4, 2, 8]}, gv: {shape: [4, 2, 8]}, go: {shape: [4, 8, 4], range: [-0.25, 0.25]}}
define:
  both: "[[wq, wk, wv, wo], [gq, gk, gv, go]]"
  causal: np.tri(6, dtype=bool)
call: (multi(x, x), grouped(x, x))
reference: "[ref.attention.multi_head(x, x, x, kernels)[0] for kernels in both]"
# The inputs, the weights, the projections and the heads are each rounded to float16.
expect: {dtype: float16, tolerance: {atol: 3e-3}}
modes: [eager]
cases:
  # Dropout does nothing outside training, but keeps the layers off the fused path.
  unmasked:
    matrix: {tuning: [{}, {dropout: 0.5}]}
  causal:
    call: (multi(x, x, use_causal_mask=True), grouped(x, x, use_causal_mask=True))
    reference: "[ref.attention.multi_head(x, x, x, kernels, mask=causal)[0] for kernels in both]"
  required:
    backends: [jax, torch]
    params: {tuning: {flash_attention: True}}
    except:
      - when: {device: [cpu, metal]}
        expect: {raises: {type: RuntimeError, match: cuDNN is not detected|Flash attention is not supported}, unsupported: true}
        because: Flash attention needs an NVIDIA GPU. Leave `flash_attention` at None.
  padded_keys:
    matrix: {is_causal: [false, true]}
    inputs: {live: [[[true, true, true, true, false, false]], [[true, true, false, false, false, false]]]}
    call: (multi(x, x, attention_mask=live, use_causal_mask=is_causal), grouped(x, x, attention_mask=live, use_causal_mask=is_causal))
    reference: "[ref.attention.multi_head(x, x, x, kernels, mask=live & (causal | (not is_causal)))[0] for kernels in both]"
  # Only the first two steps are live in both rows.
  padded_queries_and_keys:
    inputs: {live: [[true, true, true, true, false, false], [true, true, false, false, false, false]]}
    call: (multi(x, x, query_mask=live, value_mask=live)[:, :2], grouped(x, x, query_mask=live, value_mask=live)[:, :2])
    reference: "[ref.attention.multi_head(x, x, x, kernels, mask=live[:, None])[0][:, :2] for kernels in both]"
  returning_scores_falls_back:
    call: (multi(x, x, return_attention_scores=True), grouped(x, x, return_attention_scores=True))
    reference: "[part for kernels in both for part in ref.attention.multi_head(x, x, x, kernels)]"
