title: dot_product_attention gives the same values whichever fused kernel runs it
since: "3.7"
# `_can_use_flash_attention` in each backend's `nn.py` chooses, if `flash_attention` is None. It needs float16 or bfloat16, an
# Ampere GPU or later, and heads of at most 128 features (256 on some). jax also needs a multiple of 8, and a bias with
# full query and key axes. torch needs no mask, bias or compiler, and otherwise lets PyTorch pick another fused kernel.
inputs:
  q: {shape: [2, 6, 4, 16]}
  k: {shape: [2, 8, 4, 16]}
  v: {shape: [2, 8, 4, 16]}
params: {args: {}}
matrix: {dtype: [float16]}
call: ops.dot_product_attention(q, k, v, **args)
reference: ref.attention.dot_product(q, k, v, **args)
expect: {dtype: dtype}
modes: [eager]
cases:
  # float32 is too wide for flash attention, and on torch gets the memory-efficient kernel.
  arguments:
    matrix: {dtype: [float16, bfloat16, float32], args: [{}, {scale: 0.5}, {is_causal: True}]}
  turned_off:
    call: ops.dot_product_attention(q, k, v, flash_attention=False)
  # With this argument the op raises where it would fall back, so the case shows that the kernel is in use.
  required:
    backends: [jax, torch]
    matrix: {dtype: [float16, bfloat16], args: [{}, {is_causal: True}]}
    call: ops.dot_product_attention(q, k, v, flash_attention=True, **args)
    except:
      - when: {device: [cpu, metal]}
        expect: {raises: {type: RuntimeError, match: cuDNN is not detected|Flash attention is not supported}, unsupported: true}
        because: Flash attention needs an NVIDIA GPU. Leave `flash_attention` at None.
  # 12 is no multiple of 8, and 264 is too large for any GPU.
  head_sizes:
    matrix: {dtype: [float16], size: [8, 64, 128, 12, 264]}
    inputs: {q: {shape: [1, 6, 2, 264]}, k: {shape: [1, 8, 2, 264]}, v: {shape: [1, 8, 2, 264]}}
    call: ops.dot_product_attention(q[..., :size], k[..., :size], v[..., :size])
    reference: ref.attention.dot_product(q[..., :size], k[..., :size], v[..., :size])
  # The causal mask starts at the top left, and some kernels would start it at the bottom right. 130 steps span two tiles.
  causal_lengths:
    matrix: {dtype: [float16], steps: [[130, 130], [7, 3], [1, 5]]}
    inputs: {q: {shape: [1, 130, 2, 8]}, k: {shape: [1, 130, 2, 8]}, v: {shape: [1, 130, 2, 8]}}
    call: ops.dot_product_attention(q[:, :steps[0]], k[:, :steps[1]], v[:, :steps[1]], is_causal=True)
    reference: ref.attention.dot_product(q[:, :steps[0]], k[:, :steps[1]], v[:, :steps[1]], is_causal=True)
  shared_key_heads:
    matrix: {dtype: [float16], heads: [1, 2]}
    call: ops.dot_product_attention(q, k[:, :, :heads], v[:, :, :heads])
    reference: ref.attention.dot_product(q, k[:, :, :heads], v[:, :, :heads])
  # A fused kernel reads the bias through its strides, so each axis of size 1 is a case of its own.
  bias:
    matrix: {dtype: [float16], sizes: &sizes [[2, 4, 6, 8], [1, 1, 6, 8], [2, 1, 1, 8]], args: [{}, {is_causal: True}]}
    inputs: {bias: {shape: [2, 4, 6, 8]}}
    call: ops.dot_product_attention(q, k, v, bias=bias[:sizes[0], :sizes[1], :sizes[2]], **args)
    reference: ref.attention.dot_product(q, k, v, bias=bias[:sizes[0], :sizes[1], :sizes[2]], **args)
  # jax chooses cuDNN without a look at the mask. Each query sees at least the first key.
  mask:
    matrix: {dtype: [float16, float32], sizes: *sizes, args: [{}, {is_causal: True}]}
    inputs: {lengths: {shape: [2, 4, 6, 1], dtype: int32, range: [1, 8]}}
    call: ops.dot_product_attention(q, k, v, mask=ops.arange(8) < lengths[:sizes[0], :sizes[1], :sizes[2]], **args)
    reference: ref.attention.dot_product(q, k, v, mask=np.arange(8) < lengths[:sizes[0], :sizes[1], :sizes[2]], **args)
  gradient:
    inputs: {q: {shape: [1, 4, 2, 8]}, k: {shape: [1, 4, 2, 8]}, v: {shape: [1, 4, 2, 8]}}
    params: {args: {is_causal: True}}
    modes: [grad]
    # The scores and their gradient are rounded to float16 between the products.
    expect: &gradient {dtype: null, grad: {q: numeric, k: numeric, v: numeric}, tolerance: {atol: 4e-3}}
  # cuDNN's backward pass refuses odd lengths with a mask, but jax's `_can_use_flash_attention` asks only about the forward pass.
  gradient_with_a_mask_and_odd_lengths:
    backends: jax
    inputs:
      q: {shape: [1, 3, 2, 8]}
      k: {shape: [1, 3, 2, 8]}
      v: {shape: [1, 3, 2, 8]}
      mask: [[[[true, true, false], [true, false, true], [false, true, true]]]]
    call: ops.dot_product_attention(q, k, v, mask=mask)
    reference: ref.attention.dot_product(q, k, v, mask=mask)
    modes: [grad]
    expect: *gradient
