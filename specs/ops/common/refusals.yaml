title: NumPy's ops, the transforms and the core ops refuse an argument that makes no sense
modes: [eager, symbolic]
cases:
  rot90_vector:
    inputs: {x: {shape: [3]}}
    call: ops.rot90(x)
    expect: {raises: {type: ValueError, match: "at least 2"}}
  rot90_axes:
    inputs: {x: {shape: [2, 2, 2]}}
    matrix: {bad: [(0, 0), (0, 1, 2)]}
    call: ops.rot90(x, axes=bad)
    expect: {raises: {type: ValueError, match: "(?i)invalid axes"}}
  view_scalar:
    inputs: {x: {shape: []}}
    call: ops.view(x, "int16")
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)scalar"}}
  average_weights_without_an_axis:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3], range: [0, 1]}}
    call: ops.average(x, weights=y)
    expect: {raises: {type: Exception, match: "(?i)axis"}}
  average_weights_of_another_shape:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3, 2], range: [0, 1]}}
    call: ops.average(x, axis=1, weights=y)
    expect: {raises: {type: ValueError, match: weights}}
  bartlett_symbolic:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}}
    call: ops.bartlett(x)
    modes: [symbolic]
    expect: {raises: {type: TypeError, match: symbolic}}
  blackman_symbolic:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}}
    call: ops.blackman(x)
    modes: [symbolic]
    expect: {raises: {type: TypeError, match: symbolic}}
  hamming_symbolic:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}}
    call: ops.hamming(x)
    modes: [symbolic]
    expect: {raises: {type: TypeError, match: symbolic}}
  hanning_symbolic:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}}
    call: ops.hanning(x)
    modes: [symbolic]
    expect: {raises: {type: TypeError, match: symbolic}}
  kaiser_symbolic:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}}
    call: ops.kaiser(x, 2.0)
    modes: [symbolic]
    expect: {raises: {type: TypeError, match: symbolic}}
  concatenate_no_axis:
    inputs: {x: {shape: [2]}, y: {shape: [2]}}
    call: ops.concatenate([x, y], axis=None)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "None"}}
  concatenate_ranks_differ:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2]}}
    call: ops.concatenate([x, y])
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: same shape}}
  cross_second_operand:
    inputs: {x: {shape: [3]}, y: {shape: [4]}}
    call: ops.cross(x, y)
    expect: {raises: {type: Exception, match: "2 or 3|Incompatible shapes"}}
  diag_scalar:
    inputs: {x: {shape: []}}
    call: ops.diag(x)
    expect: {raises: {type: Exception, match: "1-?[dD]? or 2"}}
  diagonal_vector:
    inputs: {x: {shape: [3]}}
    call: ops.diagonal(x)
    expect: {raises: {type: ValueError, match: dimension}}
  dot_matrices:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2, 3]}}
    call: ops.dot(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: must match}}
  einsum_two_arrows:
    inputs: {x: {shape: [2]}}
    call: ops.einsum("a->a->a", x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "->"}}
  einsum_too_few_operands:
    inputs: {x: {shape: [2]}}
    call: ops.einsum("a,a->a", x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: operands}}
  einsum_wrong_rank:
    inputs: {x: {shape: [2]}}
    call: ops.einsum("ab->a", x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: dimensions}}
  expand_dims_axis_is_a_float:
    inputs: {x: {shape: [2]}}
    call: ops.expand_dims(x, 0.5)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: integer}}
  gcd_floats:
    inputs: {x: {shape: [2]}, y: {shape: [2]}}
    call: ops.gcd(x, y)
    modes: [eager]
    expect: {raises: {type: Exception, match: "(?i)integer|ufunc|not implemented"}}
  lcm_floats:
    inputs: {x: {shape: [2]}, y: {shape: [2]}}
    call: ops.lcm(x, y)
    modes: [eager]
    expect: {raises: {type: Exception, match: "(?i)integer|ufunc|not implemented"}}
  get_item_two_ellipses:
    inputs: {x: {shape: [2, 3]}}
    call: ops.get_item(x, (..., ...))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: ellipsis}}
  get_item_beyond_the_end:
    inputs: {x: {shape: [2, 3]}}
    matrix: {bad: [2, -3]}
    call: ops.get_item(x, bad)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: bounds}}
  get_item_text:
    inputs: {x: {shape: [2, 3]}}
    call: ops.get_item(x, "a")
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: key type}}
  moveaxis_lengths_differ:
    inputs: {x: {shape: [2, 3]}}
    call: ops.moveaxis(x, (0, 1), (1,))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: same number}}
  quantile_unknown_method:
    inputs: {x: {shape: [3]}}
    call: ops.quantile(x, 0.5, method="cubic")
    modes: [eager]
    expect: {raises: {type: Exception, match: "method|interpolation"}}
  percentile_unknown_method:
    inputs: {x: {shape: [3]}}
    call: ops.percentile(x, 50, method="cubic")
    modes: [eager]
    expect: {raises: {type: Exception, match: "method|interpolation"}}
  nanquantile_unknown_method:
    inputs: {x: {shape: [3]}}
    call: ops.nanquantile(x, 0.5, method="cubic")
    modes: [eager]
    expect: {raises: {type: Exception, match: "method|interpolation"}}
  nanpercentile_unknown_method:
    inputs: {x: {shape: [3]}}
    call: ops.nanpercentile(x, 50, method="cubic")
    modes: [eager]
    expect: {raises: {type: ValueError, match: must be one of}}
  pad_too_few_widths:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.pad(x, ((1, 1), (1, 1)))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: pad_width}}
  pad_ragged_widths:
    inputs: {x: {shape: [2, 3]}}
    call: ops.pad(x, ((1, 1), (1,)))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: pad_width}}
  repeat_counts_of_the_flattened:
    inputs: {x: {shape: [2, 2]}}
    call: ops.repeat(x, [1, 2, 3])
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: repeats}}
  reshape_negative_size:
    inputs: {x: {shape: [2, 3]}}
    matrix: {bad: [(-2, 3), (-2, -3)]}
    call: ops.reshape(x, bad)
    expect: {raises: {type: ValueError, match: negative}}
  reshape_size_does_not_divide:
    inputs: {x: {shape: [2, 3]}}
    call: ops.reshape(x, (-1, 4))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: size}}
  roll_shifts_and_axes_differ:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.roll(x, (1, 2), (0, 1, 2))
    modes: [eager]
    expect: {raises: {type: ValueError, match: "(?i)broadcast|same length"}}
  vsplit_vector:
    inputs: {x: {shape: [4]}}
    call: ops.vsplit(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "at least 2"}}
  hsplit_uneven:
    inputs: {x: {shape: [2, 3]}}
    call: ops.hsplit(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divis}}
  vsplit_uneven:
    inputs: {x: {shape: [3, 2]}}
    call: ops.vsplit(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divis}}
  dsplit_uneven:
    inputs: {x: {shape: [2, 2, 3]}}
    call: ops.dsplit(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divis}}
  vander_size_is_a_float:
    inputs: {x: {shape: [3]}}
    call: ops.vander(x, 2.5)
    expect: {raises: {type: TypeError, match: "`?N`? must"}}
  vander_negative_size:
    inputs: {x: {shape: [3]}}
    call: ops.vander(x, -1)
    expect: {raises: {type: ValueError, match: negative}}
  vander_order_is_no_boolean:
    inputs: {x: {shape: [3]}}
    call: ops.vander(x, increasing="up")
    expect: {raises: {type: TypeError, match: increasing}}
  eye_float_columns:
    call: ops.eye(2, 2.5)
    modes: [eager]
    expect: {raises: {type: TypeError, match: integer}}
  eye_float_tensor:
    inputs: {x: {shape: []}}
    call: ops.eye(x)
    modes: [eager]
    expect: {raises: {type: Exception, match: "integer|invalid combination|incompatible function arguments"}}
  corrcoef_three_axes:
    inputs: {x: {shape: [2, 2, 2]}}
    call: ops.corrcoef(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "at most 2"}}
  correlate_matrix_first:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2]}}
    call: ops.correlate(x, y)
    expect: {raises: {type: Exception, match: "1-dimensional|too deep|number of sizes provided|rank of inputs|requested shape"}}
  correlate_matrix_second:
    inputs: {x: {shape: [2]}, y: {shape: [2, 2]}}
    call: ops.correlate(x, y)
    expect: {raises: {type: Exception, match: "1-dimensional|too deep|number of sizes provided|rank of inputs|requested shape"}}
  select_no_lists:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [2]}}
    call: ops.select(x, y)
    expect: {raises: {type: ValueError, match: must be lists}}
  select_empty_lists:
    call: ops.select([], [])
    modes: [eager]
    expect: {raises: {type: ValueError, match: empty}}
  argpartition_rank_is_a_float:
    inputs: {x: {shape: [3]}}
    call: ops.argpartition(x, 1.5)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: kth}}
  argpartition_rank_beyond_the_axis:
    inputs: {x: {shape: [3]}}
    matrix: {bad: [3, -4]}
    call: ops.argpartition(x, bad)
    modes: [eager]
    expect: {raises: {type: Exception, match: "kth must|out of (bounds|range)|at least k columns|must be in"}}
  histogram_bins_is_a_float:
    inputs: {x: {shape: [3]}}
    call: ops.histogram(x, 2.5)
    expect: {raises: {type: TypeError, match: bins}}
  histogram_negative_bins:
    inputs: {x: {shape: [3]}}
    call: ops.histogram(x, -1)
    expect: {raises: {type: ValueError, match: bins}}
  histogram_range:
    inputs: {x: {shape: [3]}}
    matrix: {bad: [(1,), (2, 1)]}
    call: ops.histogram(x, range=bad)
    expect: {raises: {type: ValueError, match: range}}
  histogram_matrix:
    inputs: {x: {shape: [2, 2]}}
    call: ops.histogram(x)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "1-dimensional"}}
  array_split_negative_parts:
    inputs: {x: {shape: [3]}}
    call: ops.array_split(x, -1)
    expect: {raises: {type: ValueError, match: positive}}
  array_split_parts_is_a_float:
    inputs: {x: {shape: [3]}}
    call: ops.array_split(x, 1.5)
    expect: {raises: {type: TypeError, match: int}}
  array_split_axis_is_a_float:
    inputs: {x: {shape: [3]}}
    call: ops.array_split(x, 2, 0.5)
    expect: {raises: {type: TypeError, match: axis}}
  transpose_too_few_axes:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.transpose(x, (1, 0))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: same length}}
  trace_vector:
    inputs: {x: {shape: [3]}}
    call: ops.trace(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)dimension|bounds"}}
  matmul_vector_sizes_differ:
    inputs: {x: {shape: [3]}, y: {shape: [4]}}
    call: ops.matmul(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)inner dim"}}
  matmul_batches_differ:
    inputs: {x: {shape: [2, 2, 3]}, y: {shape: [3, 3, 2]}}
    call: ops.matmul(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  where_shapes_differ:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [3]}, z: {shape: [3]}}
    call: ops.where(x, y, z)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  select_shapes_differ:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [3]}}
    call: ops.select([x > 0], [y])
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  isclose_shapes_differ:
    inputs: {x: {shape: [2]}, y: {shape: [3]}}
    call: ops.isclose(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  nextafter_shapes_differ:
    inputs: {x: {shape: [2]}, y: {shape: [3]}}
    call: ops.nextafter(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  ldexp_shapes_differ:
    inputs: {x: {shape: [2]}, y: {shape: [3], dtype: int32, range: [0, 1]}}
    call: ops.ldexp(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  broadcast_to_fewer_axes:
    inputs: {x: {shape: [2, 3]}}
    call: ops.broadcast_to(x, (3,))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)broadcast|rank|dimension"}}
  vectorize_no_function:
    call: ops.vectorize(3)
    modes: [eager]
    expect: {raises: {type: ValueError, match: callable}}
  vectorize_bad_signature:
    inputs: {x: {shape: [2]}}
    call: ops.vectorize(ops.sum, signature="n->")(x)
    modes: [eager]
    expect: {raises: {type: ValueError, match: signature}}
  vectorize_core_sizes_differ:
    inputs: {x: {shape: [2]}, y: {shape: [3]}}
    call: ops.vectorize(ops.dot, signature="(n),(n)->()")(x, y)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "(?i)inconsistent|core dim"}}
  segment_sum_ids_with_two_axes:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2], dtype: int32, range: [0, 1]}}
    call: ops.segment_sum(x, y, 2)
    expect: {raises: {type: ValueError, match: "1-D"}}
  segment_max_ids_with_two_axes:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2], dtype: int32, range: [0, 1]}}
    call: ops.segment_max(x, y, 2)
    expect: {raises: {type: ValueError, match: "1-D"}}
  segment_min_ids_with_two_axes:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2], dtype: int32, range: [0, 1]}}
    call: ops.segment_min(x, y, 2)
    expect: {raises: {type: ValueError, match: "1-D"}}
  segment_prod_ids_with_two_axes:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2], dtype: int32, range: [0, 1]}}
    call: ops.segment_prod(x, y, 2)
    expect: {raises: {type: ValueError, match: "1-D"}}
  cdist_vectors:
    inputs: {x: {shape: [3]}, y: {shape: [3]}}
    call: ops.cdist(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  cdist_batches_differ:
    inputs: {x: {shape: [2, 1, 3]}, y: {shape: [3, 1, 3]}}
    call: ops.cdist(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: broadcast}}
  extract_sequences_scalar:
    inputs: {x: {shape: []}}
    call: ops.extract_sequences(x, 1, 1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  fft_three_tensors:
    inputs: {x: {shape: [4]}, y: {shape: [4]}, z: {shape: [4]}}
    call: ops.fft((x, y, z))
    expect: {raises: {type: ValueError, match: tuple of two}}
  fft2_three_tensors:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2]}, z: {shape: [2, 2]}}
    call: ops.fft2((x, y, z))
    expect: {raises: {type: ValueError, match: tuple of two}}
  ifft2_three_tensors:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2]}, z: {shape: [2, 2]}}
    call: ops.ifft2((x, y, z))
    expect: {raises: {type: ValueError, match: tuple of two}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: ValueError, match: expected 2}}
        because: This backend unpacks the pair first, so the refusal is in Python's words. Pass the real and the imaginary part.
  irfft_three_tensors:
    inputs: {x: {shape: [4]}, y: {shape: [4]}, z: {shape: [4]}}
    call: ops.irfft((x, y, z))
    expect: {raises: {type: ValueError, match: tuple of two}}
  fft_scalars:
    inputs: {x: {shape: []}, y: {shape: []}}
    call: ops.fft((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  fft2_vectors:
    inputs: {x: {shape: [4]}, y: {shape: [4]}}
    call: ops.fft2((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  ifft2_vectors:
    inputs: {x: {shape: [4]}, y: {shape: [4]}}
    call: ops.ifft2((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  rfft_scalar:
    inputs: {x: {shape: []}}
    call: ops.rfft(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  irfft_scalars:
    inputs: {x: {shape: []}, y: {shape: []}}
    call: ops.irfft((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  fft_unknown_length:
    inputs: {x: {shape: [null]}, y: {shape: [null]}}
    call: ops.fft((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: fully.defined}}
  fft2_unknown_length:
    inputs: {x: {shape: [2, null]}, y: {shape: [2, null]}}
    call: ops.fft2((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: fully.defined}}
  ifft2_unknown_length:
    inputs: {x: {shape: [2, null]}, y: {shape: [2, null]}}
    call: ops.ifft2((x, y))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: fully.defined}}
  irfft_integers:
    inputs: {x: {shape: [4], dtype: int32, range: [0, 1]}, y: {shape: [4], dtype: int32, range: [0, 1]}}
    call: ops.irfft((x, y))
    modes: [eager]
    expect: {raises: {type: ValueError, match: float}}
  stft_stride:
    inputs: {x: {shape: [16]}}
    matrix: {bad: [0, -1, 1.5]}
    call: ops.stft(x, 4, bad, 4)
    expect: {raises: {type: ValueError, match: "sequence_stride.*positive"}}
  istft_stride:
    inputs: {x: {shape: [3, 3]}, y: {shape: [3, 3]}}
    matrix: {bad: [0, -1, 1.5]}
    call: ops.istft((x, y), 4, bad, 4)
    expect: {raises: {type: ValueError, match: "sequence_stride.*positive"}}
  stft_short_transform:
    inputs: {x: {shape: [16]}}
    call: ops.stft(x, 8, 2, 4)
    modes: [eager]
    expect: {raises: {type: ValueError, match: fft_length}}
  stft_integers:
    inputs: {x: {shape: [16], dtype: int32, range: [0, 1]}}
    call: ops.stft(x, 4, 2, 4)
    modes: [eager]
    expect: {raises: {type: TypeError, match: float32}}
  stft_window_of_another_length:
    inputs: {x: {shape: [16]}, y: {shape: [3]}}
    call: ops.stft(x, 4, 2, 4, window=y)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "shape of `?window"}}
  istft_window_of_another_length:
    inputs: {x: {shape: [3, 3]}, y: {shape: [3, 3]}, z: {shape: [3]}}
    call: ops.istft((x, y), 4, 2, 4, window=z)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "shape of `?window"}}
  istft_unknown_window:
    inputs: {x: {shape: [3, 3]}, y: {shape: [3, 3]}}
    call: ops.istft((x, y), 4, 2, 4, window="oval")
    modes: [eager]
    expect: {raises: {type: ValueError, match: "(?i)window"}}
  istft_vectors:
    inputs: {x: {shape: [3]}, y: {shape: [3]}}
    call: ops.istft((x, y), 4, 2, 4)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  istft_parts_differ_in_shape:
    inputs: {x: {shape: [3, 3]}, y: {shape: [2, 3]}}
    call: ops.istft((x, y), 4, 2, 4)
    expect: {raises: {type: ValueError, match: same shape}}
  view_as_complex_scalar:
    inputs: {x: {shape: []}}
    call: ops.view_as_complex(x)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "(?i)last dim"}}
  scan_no_function:
    inputs: {x: {shape: []}, y: {shape: [2]}}
    call: ops.scan(3, x, y)
    modes: [eager]
    expect: {raises: {type: TypeError, match: callable}}
  scan_unroll:
    inputs: {x: {shape: []}, y: {shape: [2]}}
    matrix: {bad: [-1, 1.5]}
    call: "ops.scan(lambda carry, row: (carry, row), x, y, unroll=bad)"
    modes: [eager]
    expect: {raises: {type: ValueError, match: unroll}}
  scan_nothing_to_scan:
    inputs: {x: {shape: []}}
    call: "ops.scan(lambda carry, row: (carry, row), x)"
    modes: [eager]
    expect: {raises: {type: ValueError, match: length}}
  associative_scan_no_function:
    inputs: {x: {shape: [2]}}
    call: ops.associative_scan(3, x)
    modes: [eager]
    expect: {raises: {type: TypeError, match: callable}}
  associative_scan_lengths_differ:
    inputs: {x: {shape: [2]}, y: {shape: [3]}}
    call: "ops.associative_scan(lambda a, b: a, [x, y])"
    expect: {raises: {type: ValueError, match: same first dim}}
  slice_too_few_sizes:
    inputs: {x: {shape: [2, 3]}}
    call: ops.slice(x, (0, 0), (1,))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: dimensions}}
  slice_too_few_starts:
    inputs: {x: {shape: [2, 3]}}
    call: ops.slice(x, (0,), (1, 1))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: start_indices}}
  saturate_cast_unknown_dtype:
    inputs: {x: {shape: [2]}}
    call: ops.saturate_cast(x, "float7")
    expect: {raises: {type: ValueError, match: dtype}}
  convert_to_tensor_unknown_dtype:
    inputs: {x: {shape: [2]}}
    call: ops.convert_to_tensor(x, "float7")
    modes: [eager]
    expect: {raises: {type: ValueError, match: dtype}}
  grad_argnums_is_text:
    inputs: {x: {shape: [2]}}
    call: ops.grad(ops.sum, "a")(x)
    modes: [eager]
    expect: {raises: {type: TypeError, match: argnums}}
    except:
      - when: {backend: numpy}
        expect: {raises: {type: NotImplementedError, match: not supported}}
        because: The numpy backend computes no gradients.
      - openvino_has_no_gradients
  grad_argnums:
    inputs: {x: {shape: [2]}}
    matrix: {bad: [1, (0, -1)]}
    call: ops.grad(ops.sum, bad)(x)
    modes: [eager]
    expect: {raises: {type: ValueError, match: argnums}}
    except:
      - when: {backend: numpy}
        expect: {raises: {type: NotImplementedError, match: not supported}}
        because: The numpy backend computes no gradients.
      - openvino_has_no_gradients
