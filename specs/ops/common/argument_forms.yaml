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
  vstack_of_vectors:
    inputs: {x: {shape: [3]}}
    call: ops.vstack((x, x))
    reference: np.vstack((x, x))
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
  top_k:
    matrix: {form: [1, 4]}
    call: ops.top_k(x, form)
    reference: (-np.sort(-x)[..., :form], np.argsort(-x)[..., :form])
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
  get_item_backwards:
    call: x[:, ::-1]
    reference: x[:, ::-1]
    except:
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: ValueError, match: step must be greater than zero}}
        because: Indexing is the backend's own, and torch has no negative steps. Use `ops.flip`.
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
