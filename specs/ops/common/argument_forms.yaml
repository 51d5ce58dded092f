title: Sizes, counts and positions may be given in each form that NumPy takes, and shape inference follows them
inputs: {x: {shape: [null, 3, 4]}}
modes: [eager, symbolic]
cases:
  tile:
    matrix: {form: [2, (2,), [1, 2], (2, 1, 1, 2), (1, 0, 1)]}
    call: ops.tile(x, form)
    reference: np.tile(x, form)
  reshape:
    matrix: {form: [-1, [-1], (4, -1), [-1, 1, 12]]}
    call: ops.reshape(x, form)
    reference: np.reshape(x, form)
  pad:
    matrix: {form: [1, (1, 2), ((1, 2),), [[0, 0], [1, 0], [0, 2]]]}
    call: ops.pad(x, form)
    reference: np.pad(x, form)
  pad_by_mirroring:
    matrix: {form: [reflect, symmetric]}
    call: ops.pad(x, ((0, 0), (2, 1), (0, 3)), form)
    reference: np.pad(x, ((0, 0), (2, 1), (0, 3)), form)
  repeat:
    matrix: {form: [0, [2], (1, 2, 0)]}
    call: ops.repeat(x, form, axis=1)
    reference: np.repeat(x, form, axis=1)
  split:
    matrix: {form: [1, 4, [], [0, 4], (1, 1), [-1], [6]]}
    call: ops.split(x, form, axis=2)
    reference: np.split(x, form, axis=2)
    known:
      - &split_takes_differences_of_positions
        when: {mode: symbolic, form: [[-1], [6]]}
        fails: raises
        because: The sizes are the differences between the positions, which fails for none at all, a negative one or one past the end.
        cause: split-takes-differences-of-positions
        severity: edge
        owner: keras
      - {<<: *split_takes_differences_of_positions, when: {backend: torch, mode: eager, form: [[-1], [6], []]}}
      - {<<: *split_takes_differences_of_positions, when: {backend: tensorflow, mode: eager, form: [[-1], [6]]}}
      # The op gets two bad attributes, and which one TensorFlow names differs between processes.
      - <<: *split_takes_differences_of_positions
        when: {backend: tensorflow, mode: eager, form: [[]]}
        match: Value for attr '(num_split' of 0|Tlen' of float)
        unstable: true
  array_split:
    matrix: {form: [1, 2, 5]}
    call: ops.array_split(x, form, axis=1)
    reference: np.array_split(x, form, axis=1)
  diag:
    matrix: {form: [-4, -1, 2, 5]}
    call: ops.diag(x, form)
    reference: np.diag(x, form)
    inputs: {x: {shape: [3, 4]}}
  diag_of_a_vector:
    matrix: {form: [-2, 1]}
    call: ops.diag(x, form)
    reference: np.diag(x, form)
    inputs: {x: {shape: [null]}}
  diagflat:
    matrix: {form: [-2, 1]}
    call: ops.diagflat(x, form)
    reference: np.diagflat(x, form)
    inputs: {x: {shape: [null, 2]}}
  diagonal:
    matrix: {form: [-4, -1, 2, 5]}
    call: ops.diagonal(x, form, 1, 2)
    reference: np.diagonal(x, form, 1, 2)
  trace:
    matrix: {form: [-4, -1, 2]}
    call: ops.trace(x, form, 1, 2)
    reference: np.trace(x, form, 1, 2)
  tril:
    matrix: {form: [-4, -1, 5]}
    call: ops.tril(x, form)
    reference: np.tril(x, form)
  triu:
    matrix: {form: [-4, 1, 5]}
    call: ops.triu(x, form)
    reference: np.triu(x, form)
  diff:
    matrix: {form: [0, 3, 4, 5]}
    call: ops.diff(x, form)
    reference: np.diff(x, form)
  rot90:
    matrix: {form: [-1, 0, 2, 5]}
    call: ops.rot90(x, form, (1, 2))
    reference: np.rot90(x, form, (1, 2))
  roll:
    matrix: {form: [-4, 0, 7]}
    call: ops.roll(x, form, 1)
    reference: np.roll(x, form, 1)
  round:
    matrix: {form: [-1, 0]}
    call: ops.round(x * 100, form)
    reference: np.round(x * 100, form)
  take:
    matrix: {form: [1, -1, [[0, 3]]]}
    call: ops.take(x, form, axis=2)
    reference: np.take(x, form, axis=2)
  broadcast_to:
    matrix: {form: [(3, 4), [2, 3, 4]]}
    call: ops.broadcast_to(x, form)
    reference: np.broadcast_to(x, form)
    inputs: {x: {shape: [3, 1]}}
  vander:
    matrix: {form: [None, 0, 1]}
    call: ops.vander(x, form)
    reference: np.vander(x, form)
    inputs: {x: {shape: [3]}}
  correlate:
    matrix: {form: [valid, same, full]}
    call: ops.correlate(x, y, form)
    reference: np.correlate(x, y, form)
    inputs: {x: {shape: [2]}, y: {shape: [5]}}
  correlate_with_a_shorter_second:
    matrix: {form: [valid, same, full]}
    call: ops.correlate(x, y, form)
    reference: np.correlate(x, y, form)
    inputs: {x: {shape: [5]}, y: {shape: [4]}}
  unravel_index:
    call: ops.unravel_index(x, (4, 5, 6))
    reference: np.unravel_index(x, (4, 5, 6))
    inputs: {x: {values: [[100, 7]], dtype: int32}}
  unravel_index_of_a_scalar:
    call: ops.unravel_index(x, (4, 5, 6))
    reference: np.unravel_index(x, (4, 5, 6))
    inputs: {x: {values: 100, dtype: int32}}
  meshgrid:
    matrix: {form: [xy, ij]}
    call: ops.meshgrid(x, y, z, indexing=form)
    reference: np.meshgrid(x, y, z, indexing=form)
    inputs: {x: {shape: [2]}, y: {shape: [3]}, z: {shape: [4]}}
  searchsorted:
    matrix: {form: [left, right]}
    call: ops.searchsorted(x, y, form)
    reference: np.searchsorted(x, y, form)
    inputs: {x: [1, 2, 2, 3], y: [[2, 0], [3, 4]]}
  matmul_of_ranks_1_and_1:
    inputs: {x: {shape: [4]}, y: {shape: [4]}}
    call: ops.matmul(x, y)
    reference: np.matmul(x, y)
  matmul_of_ranks_1_and_3:
    inputs: {x: {shape: [4]}, y: {shape: [null, 4, 2]}}
    call: ops.matmul(x, y)
    reference: np.matmul(x, y)
  matmul_of_ranks_3_and_1:
    inputs: {x: {shape: [null, 3, 4]}, y: {shape: [4]}}
    call: ops.matmul(x, y)
    reference: np.matmul(x, y)
  matmul_of_ranks_4_and_3:
    inputs: {x: {shape: [null, 1, 3, 4]}, y: {shape: [3, 4, 2]}}
    call: ops.matmul(x, y)
    reference: np.matmul(x, y)
  dot_of_ranks_1_and_3:
    inputs: {x: {shape: [4]}, y: {shape: [null, 4, 2]}}
    call: ops.dot(x, y)
    reference: np.dot(x, y)
  dot_of_ranks_3_and_1:
    inputs: {x: {shape: [null, 3, 4]}, y: {shape: [4]}}
    call: ops.dot(x, y)
    reference: np.dot(x, y)
  dot_of_ranks_3_and_3:
    inputs: {x: {shape: [null, 3, 4]}, y: {shape: [3, 4, 2]}}
    call: ops.dot(x, y)
    reference: np.dot(x, y)
  inner_of_ranks_1_and_3:
    inputs: {x: {shape: [4]}, y: {shape: [null, 3, 4]}}
    call: ops.inner(x, y)
    reference: np.inner(x, y)
  outer_of_ranks_2_and_2:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2, 2]}}
    call: ops.outer(x, y)
    reference: np.outer(x, y)
  kron_of_ranks_1_and_2:
    inputs: {x: {shape: [3]}, y: {shape: [2, 2]}}
    call: ops.kron(x, y)
    reference: np.kron(x, y)
  kron_of_ranks_3_and_1:
    inputs: {x: {shape: [2, 1, 2]}, y: {shape: [3]}}
    call: ops.kron(x, y)
    reference: np.kron(x, y)
  cross_of_ranks_1_and_3:
    inputs: {x: {shape: [3]}, y: {shape: [null, 3, 3]}}
    call: ops.cross(x, y)
    reference: np.cross(x, y)
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        because: torch.linalg.cross needs two inputs of one rank, and the backend does not broadcast them.
        cause: torch-cross-does-not-broadcast
        severity: serious
        owner: keras
  vdot_of_ranks_2_and_2:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3, 2]}}
    call: ops.vdot(x, y)
    reference: np.vdot(x, y)
  append_of_ranks_2_and_1:
    inputs: {x: {shape: [2, 3]}, y: {shape: [4]}}
    call: ops.append(x, y)
    reference: np.append(x, y)
  isin_of_ranks_2_and_2:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2, 2]}}
    call: ops.isin(x, y)
    reference: np.isin(x, y)
  hstack_of_vectors:
    inputs: {x: {shape: [3]}}
    call: ops.hstack((x, x))
    reference: np.hstack((x, x))
    known:
      - when: {mode: symbolic}
        fails: raises
        because: Shape inference always joins along the second axis.
        cause: symbolic-hstack-refuses-vectors
        severity: serious
        owner: keras
  vstack_of_vectors:
    inputs: {x: {shape: [3]}}
    call: ops.vstack((x, x))
    reference: np.vstack((x, x))
    known:
      - when: {mode: symbolic}
        fails: shape
        because: Shape inference joins vectors end to end, and does not make rows of them.
        cause: symbolic-vstack-joins-vectors
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: eager}
        fails: shape
        because: The backend joins vectors end to end, and does not make rows of them.
        cause: tensorflow-vstack-joins-vectors
        severity: serious
        owner: keras
  dstack_of_vectors:
    inputs: {x: {shape: [3]}}
    call: ops.dstack((x, x))
    reference: np.dstack((x, x))
  column_stack_of_vectors:
    inputs: {x: {shape: [3]}}
    call: ops.column_stack((x, x))
    reference: np.column_stack((x, x))
  cov_of_a_vector:
    inputs: {x: {shape: [3]}}
    call: ops.cov(x)
    reference: np.cov(x)
  corrcoef_of_a_vector:
    inputs: {x: {shape: [3]}}
    call: ops.corrcoef(x)
    reference: np.corrcoef(x)
  hsplit_of_a_vector:
    inputs: {x: {shape: [4]}}
    call: ops.hsplit(x, 2)
    reference: np.hsplit(x, 2)
  einsum:
    matrix: {form: ["...a,...a", "abc,abd", "a...,a...->...", "abc, abc -> b"]}
    call: ops.einsum(form, x, x)
    reference: np.einsum(form, x, x)
    known:
      - when: {mode: symbolic, form: ["abc, abc -> b"]}
        fails: raises
        because: Shape inference counts a space as a subscript.
        cause: symbolic-einsum-refuses-spaces
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: eager, form: ["...a,...a"]}
        fails: raises
        because: Without an arrow, tf.einsum leaves the ellipsis out of the output that it works out.
        cause: tensorflow-einsum-drops-implicit-ellipsis
        severity: edge
        owner: tensorflow
  top_k:
    matrix: {form: [1, 4]}
    call: ops.top_k(x, form)
    reference: (-np.sort(-x)[..., :form], np.argsort(-x)[..., :form])
    known:
      - when: {backend: [torch, numpy], mode: eager}
        fails: dtype
        because: The indices come straight from the framework as int64, though the symbolic call promises int32.
        cause: top-k-indices-are-int64
        severity: serious
        owner: keras
  rfft:
    matrix: {form: [None, 3, 7]}
    call: ops.rfft(x, form)
    reference: (np.fft.rfft(x, form).real, np.fft.rfft(x, form).imag)
  irfft:
    matrix: {form: [None, 3, 9]}
    call: ops.irfft((x, x), form)
    reference: np.fft.irfft(x + 1j * x, form)
  istft:
    matrix: {form: [None, 3]}
    call: ops.istft((x, x), 6, 2, 6, form, "hamming")
    reference: ref.spectral.istft((x, x), 6, 2, 6, length=form, window="hamming")
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
  get_item_backwards:
    call: x[:, ::-1]
    reference: x[:, ::-1]
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        because: torch's slices take no negative step, and the backend passes them on.
        cause: torch-get-item-refuses-negative-step
        severity: serious
        owner: keras
  get_item_negative_bounds:
    call: x[:, -2:, :-1]
    reference: x[:, -2:, :-1]
  get_item_beyond_the_end:
    call: x[:, 1:9]
    reference: x[:, 1:9]
  get_item_new_axes:
    call: x[None, :, None, 1]
    reference: x[None, :, None, 1]
  get_item_nothing:
    call: x[:, 2:1]
    reference: x[:, 2:1]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "cross_of_ranks_1_and_3", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: linalg.cross: inputs must have the same number of dimensions."}
  - {case: "einsum[form=...a,...a]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Einsum_N_2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Output contains 2 broadcasting dimension(s) but no ellipsis (...) was found in the output subscripts. [Op:Einsum] name:"}
  - {case: "einsum[form=abc, abc -> b]", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: Number of dimensions in the subscript does not match the number of dimensions in the operand, received subscript ` abc ` and operand of shape [-1, 3, 4]."}
  - {case: "get_item_backwards", targets: [torch], modes: [eager], of: "raises", says: "ValueError: step must be greater than zero"}
  - {case: "hstack_of_vectors", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "IndexError: list assignment index out of range"}
  - {case: "istft[form=3]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0 3", gives: [0.005423225, 0.3726449]}
  - {case: "istft[form=None]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0 3-4 7", gives: [0.005423225, -0.3874334, 0.3726449, 0.01253837]}
  - {case: "split[form=[-1]]", targets: [jax, torch], modes: [symbolic], of: "raises", says: "ValueError: Cannot convert '(None, 3, -1)' to a shape. Negative dimensions are not allowed."}
  - {case: "split[form=[-1]]", targets: [numpy, tensorflow], modes: [symbolic], of: "raises", says: "ValueError: Cannot convert '[None, 3, -1]' to a shape. Negative dimensions are not allowed."}
  - {case: "split[form=[-1]]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SplitV_num_split_2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Determined shape must either match input shape along split_dim exactly if fully specified, or be less than the size of the input along split_dim if  ..."}
  - {case: "split[form=[-1]]", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: split_with_sizes expects split_sizes have only non-negative entries, but got split_sizes=[-1, 5]"}
  - {case: "split[form=[6]]", targets: [jax, torch], modes: [symbolic], of: "raises", says: "ValueError: Cannot convert '(None, 3, -2)' to a shape. Negative dimensions are not allowed."}
  - {case: "split[form=[6]]", targets: [numpy, tensorflow], modes: [symbolic], of: "raises", says: "ValueError: Cannot convert '[None, 3, -2]' to a shape. Negative dimensions are not allowed."}
  - {case: "split[form=[6]]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SplitV_num_split_2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Split size at index 1 must be >= 0. Got: -2 [Op:SplitV] name: split"}
  - {case: "split[form=[6]]", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: split_with_sizes expects split_sizes have only non-negative entries, but got split_sizes=[6, -2]"}
  - {case: "split[form=[]]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError"}
  - {case: "split[form=[]]", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: split_with_sizes expects split_sizes to sum exactly to 4 (input tensor's size at dimension 2), but got split_sizes=[]"}
  - {case: "top_k[form=1]", targets: [numpy, torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 1]"}
  - {case: "top_k[form=1]", targets: [numpy, torch], modes: [eager], of: "result: output 1", says: "int64 [2, 3, 1]"}
  - {case: "top_k[form=4]", targets: [numpy, torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 4]"}
  - {case: "top_k[form=4]", targets: [numpy, torch], modes: [eager], of: "result: output 1", says: "int64 [2, 3, 4]"}
  - {case: "vstack_of_vectors", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "shape: output 0", says: "float32 [6]"}
  - {case: "vstack_of_vectors", targets: [tensorflow], modes: [eager], of: "shape: output 0", says: "float32 [6]", gives: [-0.8308206, -0.1777032, 0.6913964, -0.8308206, -0.1777032, 0.6913964]}
