title: A batch is packed into a tuple of what it has, and unpacked into three
modes: [eager]
cases:
  packed:
    call: str([keras.utils.pack_x_y_sample_weight(*given) for given in [(1,), ([1],), (1, 2), (1, 2, 3)]])
    reference: str([1, ([1],), (1, 2), (1, 2, 3)])
  unpacked:
    call: str([keras.utils.unpack_x_y_sample_weight(given) for given in [1, (1,), [1, 2], (1, 2, 3)]])
    reference: str([(1, None, None), (1, None, None), (1, 2, None), (1, 2, 3)])
  four_parts:
    call: keras.utils.unpack_x_y_sample_weight((1, 2, 3, 4))
    expect: {raises: ValueError}
