title: dot_product_attention weighs the values by a softmax of scaled dot products, head by head
since: "3.6"
inputs:
  q: {shape: [null, 3, 4, 6]}
  k: {shape: [null, 5, 4, 6]}
  v: {shape: [null, 5, 4, 6]}
params: {args: {}}
call: ops.dot_product_attention(q, k, v, **args)
reference: ref.attention.dot_product(q, k, v, **args)
cases:
  plain:
    expect: {shape: [null, 3, 4, 6], dtype: float32, grad: {q: numeric, k: numeric, v: numeric}}
  scaled_and_causal:
    params: {args: {scale: 1.5, is_causal: True}}
  bias:
    inputs: {bias: {shape: [1, 4, 3, 5]}}
    call: ops.dot_product_attention(q, k, v, bias=bias, is_causal=True)
    reference: ref.attention.dot_product(q, k, v, bias=bias, is_causal=True)
  mask:
    matrix: {args: [{}, {is_causal: True}]}
    inputs:
      mask: &mask [[[[true, true, false, true, true], [false, true, true, false, true], [true, false, true, true, false]]]]
    call: ops.dot_product_attention(q, k, v, mask=mask, **args)
    reference: ref.attention.dot_product(q, k, v, mask=mask, **args)
  bias_and_mask:
    inputs: {bias: {shape: [1, 4, 3, 5]}, mask: *mask}
    call: ops.dot_product_attention(q, k, v, bias, mask)
    reference: ref.attention.dot_product(q, k, v, bias, mask)
    modes: [eager, symbolic]
    except:
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: ValueError, match: Only one of}, unsupported: true}
        because: The torch backend says that it takes only one of the two. Add a large negative number to the bias where the mask is false.
  shared_key_heads:
    matrix: {heads: [1, 2]}
    call: ops.dot_product_attention(q, k[:, :, :heads], v[:, :, :heads])
    reference: ref.attention.dot_product(q, k[:, :, :heads], v[:, :, :heads])
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_stays_in_its_query:
    inputs:
      q: [[[[1, 0]], [[nan, 1]], [[0, 2]]]]
      k: {shape: [1, 5, 1, 2]}
      v: {shape: [1, 5, 1, 2]}
  soft_cap_needs_a_tpu:
    params: {args: {attn_logits_soft_cap: 1.0}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
