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
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        match: Only one of
        because: Both would go to the one attn_mask argument of torch, and the backend refuses them in place of merging them.
        cause: torch-attention-refuses-bias-with-mask
        severity: serious
        owner: keras
  shared_key_heads:
    matrix: {heads: [1, 2]}
    call: ops.dot_product_attention(q, k[:, :, :heads], v[:, :, :heads])
    reference: ref.attention.dot_product(q, k[:, :, :heads], v[:, :, :heads])
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, heads: 1, mode: eager}
        fails: raises
        match: Expected dimension 4 at axis 2
        because: Key heads are repeated only if there are several, and tf.einsum does not broadcast a single one.
        cause: tensorflow-attention-refuses-one-key-head
        severity: serious
        owner: keras
      - when: {backend: numpy, heads: 2, mode: eager}
        fails: raises
        match: could not be broadcast
        because: The backend never repeats key heads, so only a single one broadcasts.
        cause: numpy-attention-refuses-grouped-key-heads
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_stays_in_its_query:
    inputs:
      q: [[[[1, 0]], [[nan, 1]], [[0, 2]]]]
      k: {shape: [1, 5, 1, 2]}
      v: {shape: [1, 5, 1, 2]}
    known:
      - when: {backend: torch, device: cpu, mode: [eager, jit]}
        fails: values
        because: The fused CPU kernel gives zeros for a query whose logits are all NaN, as it does for a fully masked one.
        cause: torch-attention-zeroes-nan-query
        severity: edge
        owner: torch
  soft_cap_needs_a_tpu:
    params: {args: {attn_logits_soft_cap: 1.0}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "bias_and_mask", targets: [torch], modes: [eager], of: "raises", says: "ValueError: Only one of `bias` and `mask` can be provided. Received both."}
  - {case: "nan_stays_in_its_query", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "float32", at: "2-3", gives: [0, 0]}
  - {case: "shared_key_heads[heads=1]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Einsum_N_2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Expected dimension 4 at axis 2 of the input shaped [2,5,1,6] but got dimension 1 [Op:Einsum] name:"}
  - {case: "shared_key_heads[heads=2]", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: (2,3,4,6)->(2,4,3,newaxis,6) (2,5,2,6)->(2,2,newaxis,5,6)"}
