title: MultiHeadAttention leaves the masks on the key and the value that it is given
inputs:
  q: {shape: [1, 2, 4]}
  v: {shape: [1, 3, 4], mask: [[true, true, false]]}
  k: {shape: [1, 3, 4], mask: [[true, false, true]]}
layers:
  attend: layers.MultiHeadAttention(num_heads=1, key_dim=2)
modes: [eager]
cases:
  value:
    call: (attend(q, v, k), v)[1]
    expect: {mask: [[true, true, false]]}
  key:
    call: (attend(q, v, k), k)[1]
    expect: {mask: [[true, false, true]]}
