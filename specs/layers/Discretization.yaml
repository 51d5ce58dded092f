title: Discretization gives the bucket of each value, and a bucket includes its lower bound
inputs:
  x: {values: [[-1.5, 0, 0.5], [1, 2.5, 2]], shape: [null, 3]}
params: {options: {}}
layers:
  buckets: layers.Discretization([0.0, 1.0, 2.0], **options)
call: buckets(x)
reference: np.digitize(x, [0, 1, 2])
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3], dtype: int32}
  masked:
    inputs: {x: {shape: [2, 3], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
  one_hot:
    params: {options: {output_mode: one_hot}}
    reference: np.eye(4)[np.digitize(x, [0, 1, 2])]
  count:
    params: {options: {output_mode: count, dtype: float16}}
    reference: np.eye(4)[np.digitize(x, [0, 1, 2])].sum(1)
    expect: {dtype: float16}
  edges:
    inputs: {x: [[-inf, inf, nan]]}
  adapted:
    inputs: {x: [[-0.9, -0.25, 0.25, 0.9]], data: {shape: [1000, 1]}}
    layers:
      buckets: layers.Discretization(num_bins=4, epsilon=0.02)
      adapted: "[buckets.adapt(ops.convert_to_numpy(data)), buckets][1]"
    call: adapted(x)
    expect: {values: [[0, 1, 2, 3]]}
    except: [needs_tensorflow]
  bins_and_boundaries:
    params: {options: {num_bins: 3}}
    expect: {raises: ValueError}
