title: elastic_transform reads each pixel at a random, smoothly varying displacement
since: "3.10"
inputs:
  x: {shape: [null, 4, 5, 1], range: [1, 2]}
params: {args: {alpha: 3.0, sigma: 1.0}}
call: ops.image.elastic_transform(x, seed=1, **args)
modes: [eager]
laws:
  no_axes: It is not elementwise, although one case leaves the image as it is.
cases:
  no_strength:
    params: {args: {alpha: 0.0, sigma: 1.0}}
    reference: x
    also: [symbolic, traced, jit]
    expect: {shape: [null, 4, 5, 1], dtype: float32}
  blends_pixels:
    expect: {range: [1, 2], holds: "np.isin(result, x).mean() < 0.5"}
  nearest_copies_pixels:
    params: {args: {alpha: 9.0, sigma: 1.0, interpolation: nearest}}
    expect: {holds: ["np.isin(result, x)", "(result != x).any()"]}
  fill_value:
    params: {args: {alpha: 1e3, sigma: 1.0, fill_mode: constant, fill_value: 7.0}}
    expect: {holds: "np.isclose(result, 7).mean() > 0.5"}
  same_seed_same_image:
    call: "[ops.image.elastic_transform(x, seed=seed, **args) for seed in (1, 1, 2)]"
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  displacements:
    # Channel 0 holds each pixel's row and channel 1 its column, so the change is the displacement.
    call: "[ops.image.elastic_transform(grid, 0.2, 3.0, seed=1, data_format='channels_first') - grid for grid in [ops.stack(ops.meshgrid(ops.arange(24.0), ops.arange(24.0), indexing='ij'))]][0][:, 2:-2, 2:-2]"
    expect:
      holds:
        - np.abs(np.diff(result)).mean() < 0.7 * np.abs(result).mean()
        - np.abs(result[0] - result[1]).max() > 1e-3
  float16:
    matrix: {dtype: [float16]}
    params: {args: {alpha: 0.0, sigma: 1.0}}
    reference: x
    also: [symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[nan], [1]], [[2], [3]]]}
    params: {args: {alpha: 0.0, sigma: 1.0, interpolation: nearest}}
    reference: x
