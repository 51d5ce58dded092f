title: Causal MultiHeadAttention takes values that are wider than its keys
inputs:
  x: [[[2], [4]]]
layers:
  attend:
    make: layers.MultiHeadAttention(num_heads=1, key_dim=1, value_dim=2, use_bias=False)
    # All scores are equal, so each step gets the mean of the steps so far, once from each half of the value.
    weights: [[[[0]]], [[[0]]], [[[1, 1]]], [[[1], [1]]]]
call: attend(x, x, use_causal_mask=True)
modes: [eager]
expect: {values: [[[4], [6]]]}
