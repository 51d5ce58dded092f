title: An axis may be negative, and several may come in any order, as a tuple or a list
inputs: {x: {shape: [null, 3, 1, 4], range: [0.5, 1.5]}}
modes: [eager, symbolic]
cases:
  sum:
    matrix: {args: &several [{keepdims: True}, {axis: (-1, 1)}, {axis: (1, -4), keepdims: True}, {axis: ()}]}
    call: ops.sum(x, **args)
    reference: np.sum(x, **args)
  sum_list:
    call: ops.sum(x, axis=[0, 1])
    reference: np.sum(x, axis=(0, 1))
  prod:
    matrix: {args: *several}
    call: ops.prod(x, **args)
    reference: np.prod(x, **args)
  prod_list:
    call: ops.prod(x, axis=[0, 1])
    reference: np.prod(x, axis=(0, 1))
  mean:
    matrix: {args: *several}
    call: ops.mean(x, **args)
    reference: np.mean(x, **args)
  mean_list:
    call: ops.mean(x, axis=[0, 1])
    reference: np.mean(x, axis=(0, 1))
  max:
    matrix: {args: *several}
    call: ops.max(x, **args)
    reference: np.max(x, **args)
  max_list:
    call: ops.max(x, axis=[0, 1])
    reference: np.max(x, axis=(0, 1))
  min:
    matrix: {args: *several}
    call: ops.min(x, **args)
    reference: np.min(x, **args)
  min_list:
    call: ops.min(x, axis=[0, 1])
    reference: np.min(x, axis=(0, 1))
  all:
    inputs: {x: {shape: [null, 3, 1, 4], dtype: bool}}
    matrix: {args: *several}
    call: ops.all(x, **args)
    reference: np.all(x, **args)
  all_list:
    inputs: {x: {shape: [null, 3, 1, 4], dtype: bool}}
    call: ops.all(x, axis=[0, 1])
    reference: np.all(x, axis=(0, 1))
  any:
    inputs: {x: {shape: [null, 3, 1, 4], dtype: bool}}
    matrix: {args: *several}
    call: ops.any(x, **args)
    reference: np.any(x, **args)
  any_list:
    inputs: {x: {shape: [null, 3, 1, 4], dtype: bool}}
    call: ops.any(x, axis=[0, 1])
    reference: np.any(x, axis=(0, 1))
  std:
    matrix: {args: *several}
    call: ops.std(x, **args)
    reference: np.std(x, **args)
  std_list:
    call: ops.std(x, axis=[0, 1])
    reference: np.std(x, axis=(0, 1))
  var:
    matrix: {args: *several}
    call: ops.var(x, **args)
    reference: np.var(x, **args)
  var_list:
    call: ops.var(x, axis=[0, 1])
    reference: np.var(x, axis=(0, 1))
  median:
    matrix: {args: *several}
    call: ops.median(x, **args)
    reference: np.median(x, **args)
  median_list:
    call: ops.median(x, axis=[0, 1])
    reference: np.median(x, axis=(0, 1))
  ptp:
    matrix: {args: *several}
    call: ops.ptp(x, **args)
    reference: np.ptp(x, **args)
  ptp_list:
    call: ops.ptp(x, axis=[0, 1])
    reference: np.ptp(x, axis=(0, 1))
  logsumexp:
    matrix: {args: *several}
    call: ops.logsumexp(x, **args)
    reference: scipy.special.logsumexp(x, **args)
  logsumexp_list:
    call: ops.logsumexp(x, axis=[0, 1])
    reference: scipy.special.logsumexp(x, axis=(0, 1))
  nanmax:
    matrix: {args: *several}
    call: ops.nanmax(x, **args)
    reference: np.nanmax(x, **args)
  nanmax_list:
    call: ops.nanmax(x, axis=[0, 1])
    reference: np.nanmax(x, axis=(0, 1))
  nanmin:
    matrix: {args: *several}
    call: ops.nanmin(x, **args)
    reference: np.nanmin(x, **args)
  nanmean:
    matrix: {args: *several}
    call: ops.nanmean(x, **args)
    reference: np.nanmean(x, **args)
  nanmedian:
    matrix: {args: *several}
    call: ops.nanmedian(x, **args)
    reference: np.nanmedian(x, **args)
  nanprod:
    matrix: {args: *several}
    call: ops.nanprod(x, **args)
    reference: np.nanprod(x, **args)
  nanstd:
    matrix: {args: *several}
    call: ops.nanstd(x, **args)
    reference: np.nanstd(x, **args)
  nansum:
    matrix: {args: *several}
    call: ops.nansum(x, **args)
    reference: np.nansum(x, **args)
  nanvar:
    matrix: {args: *several}
    call: ops.nanvar(x, **args)
    reference: np.nanvar(x, **args)
  quantile:
    matrix: {args: *several}
    call: ops.quantile(x, 0.3, **args)
    reference: np.quantile(x, 0.3, **args)
  quantile_list:
    call: ops.quantile(x, 0.3, axis=[0, 1])
    reference: np.quantile(x, 0.3, axis=(0, 1))
  nanquantile:
    matrix: {args: *several}
    call: ops.nanquantile(x, 0.3, **args)
    reference: np.nanquantile(x, 0.3, **args)
  percentile:
    matrix: {args: *several}
    call: ops.percentile(x, 30, **args)
    reference: np.percentile(x, 30, **args)
  nanpercentile:
    matrix: {args: *several}
    call: ops.nanpercentile(x, 30, **args)
    reference: np.nanpercentile(x, 30, **args)
  quantile_at_two_levels:
    matrix: {args: [{keepdims: True}, {axis: (-1, 1)}, {axis: -3, keepdims: True}]}
    call: ops.quantile(x, [0.3, 0.6], **args)
    reference: np.quantile(x, [0.3, 0.6], **args)
  nanquantile_at_two_levels:
    matrix: {args: [{keepdims: True}, {axis: (-1, 1)}, {axis: -3, keepdims: True}]}
    call: ops.nanquantile(x, [0.3, 0.6], **args)
    reference: np.nanquantile(x, [0.3, 0.6], **args)
  argmax:
    matrix: {args: [{keepdims: True}, {axis: -3}, {axis: 0, keepdims: True}]}
    call: ops.argmax(x, **args)
    reference: np.argmax(x, **args)
  argmin:
    matrix: {args: [{keepdims: True}, {axis: -3}, {axis: 0, keepdims: True}]}
    call: ops.argmin(x, **args)
    reference: np.argmin(x, **args)
  nanargmax:
    matrix: {args: [{keepdims: True}, {axis: -3}, {axis: 0, keepdims: True}]}
    call: ops.nanargmax(x, **args)
    reference: np.nanargmax(x, **args)
  nanargmin:
    matrix: {args: [{keepdims: True}, {axis: -3}, {axis: 0, keepdims: True}]}
    call: ops.nanargmin(x, **args)
    reference: np.nanargmin(x, **args)
  cumsum:
    matrix: {axis: [None, -3]}
    call: ops.cumsum(x, axis=axis)
    reference: np.cumsum(x, axis=axis)
  cumprod:
    matrix: {axis: [None, -3]}
    call: ops.cumprod(x, axis=axis)
    reference: np.cumprod(x, axis=axis)
  nancumsum:
    matrix: {axis: [None, -3]}
    call: ops.nancumsum(x, axis=axis)
    reference: np.nancumsum(x, axis=axis)
  nancumprod:
    matrix: {axis: [None, -3]}
    call: ops.nancumprod(x, axis=axis)
    reference: np.nancumprod(x, axis=axis)
  sort:
    matrix: {axis: [None, -3]}
    call: ops.sort(x, axis=axis)
    reference: np.sort(x, axis=axis)
  argsort:
    matrix: {axis: [None, -3]}
    call: ops.argsort(x, axis=axis)
    reference: np.argsort(x, axis=axis)
  count_nonzero:
    matrix: {axis: [None, -3, (-1, 1), ()]}
    call: ops.count_nonzero(x, axis=axis)
    reference: np.count_nonzero(x, axis=axis)
  flip:
    matrix: {axis: [None, -3, (-1, 1), ()]}
    call: ops.flip(x, axis=axis)
    reference: np.flip(x, axis=axis)
  average:
    matrix: {axis: [None, -3, (-1, 1), ()]}
    call: ops.average(x, axis=axis)
    reference: np.average(x, axis=axis)
  softmax:
    matrix: {axis: [None, 0, -3, (-1, 1)]}
    call: ops.softmax(x, axis=axis)
    reference: scipy.special.softmax(x, axis=axis)
  log_softmax:
    matrix: {axis: [None, 0, -3, (-1, 1)]}
    call: ops.log_softmax(x, axis=axis)
    reference: scipy.special.log_softmax(x, axis=axis)
  sparsemax:
    matrix: {axis: [0, -3]}
    call: ops.sparsemax(x, axis=axis)
    reference: ref.unary.sparsemax(x, axis)
  glu:
    matrix: {axis: [-4, 3]}
    call: ops.glu(x, axis=axis)
    reference: np.split(x, 2, axis)[0] * scipy.special.expit(np.split(x, 2, axis)[1])
  expand_dims:
    matrix: {axis: [-5, 4, (0, -1), (3, 1), [-1, -2]]}
    call: ops.expand_dims(x, axis)
    reference: np.expand_dims(x, axis)
  squeeze:
    matrix: {axis: [-2, (2,), (-2,)]}
    call: ops.squeeze(x, axis)
    reference: np.squeeze(x, axis)
  roll:
    matrix: {axis: [None, -3, (-1, 1), (1, 1)]}
    call: ops.roll(x, 2, axis)
    reference: np.roll(x, 2, axis)
  roll_by_two_shifts:
    matrix: {axis: [None, -1, (-1, 1)]}
    call: ops.roll(x, (1, -2), axis)
    reference: np.roll(x, (1, -2), axis)
  repeat:
    matrix: {axis: [None, 0, -3]}
    call: ops.repeat(x, 2, axis)
    reference: np.repeat(x, 2, axis)
  repeat_by_counts:
    matrix: {axis: [1, -3]}
    call: ops.repeat(x, [1, 0, 2], axis)
    reference: np.repeat(x, [1, 0, 2], axis)
  append:
    matrix: {axis: [None, 0, -3]}
    call: ops.append(x, x, axis)
    reference: np.append(x, x, axis)
  concatenate:
    matrix: {axis: [0, -3, -1]}
    call: ops.concatenate([x, x, x], axis)
    reference: np.concatenate([x, x, x], axis)
  stack:
    matrix: {axis: [-5, -2, 4]}
    call: ops.stack([x, x], axis)
    reference: np.stack([x, x], axis)
  unstack:
    matrix: {axis: [-3, -1]}
    call: ops.unstack(x, axis=axis)
    reference: list(np.moveaxis(x, axis, 0))
  split:
    matrix: {axis: [0, -3]}
    call: ops.split(x, [1], axis)
    reference: np.split(x, [1], axis)
  array_split:
    matrix: {axis: [0, -3]}
    call: ops.array_split(x, 2, axis)
    reference: np.array_split(x, 2, axis)
  diff:
    matrix: {axis: [0, -3, 2]}
    call: ops.diff(x, axis=axis)
    reference: np.diff(x, axis=axis)
  trapezoid:
    matrix: {axis: [0, -3, 2]}
    call: ops.trapezoid(x, axis=axis)
    reference: np.trapezoid(x, axis=axis)
  take:
    inputs: {i: {values: [[1, -1], [0, 1]], dtype: int32}}
    matrix: {axis: [None, 0, -3]}
    call: ops.take(x, i, axis)
    reference: np.take(x, i, axis)
  take_along_axis:
    inputs: {i: {shape: [1, 3, 1, 4], dtype: int32, range: [-3, 2]}}
    matrix: {axis: [-3, -1]}
    call: ops.take_along_axis(x, i, axis)
    reference: np.take_along_axis(x, i, axis)
  take_along_the_flattened_axis:
    inputs: {i: {values: [5, -1, 0], dtype: int32}}
    matrix: {axis: [None]}
    call: ops.take_along_axis(x, i, axis)
    reference: np.take_along_axis(x, i, axis)
  argpartition:
    inputs: {x: [[[3]], [[1]], [[2]]]}
    matrix: {axis: [None, -3]}
    call: ops.argpartition(x, 1, axis)
    reference: np.argsort(x, axis)
  swapaxes:
    matrix: {axes: [(-1, 1), (-3, -1), (3, 0)]}
    call: ops.swapaxes(x, *axes)
    reference: np.swapaxes(x, *axes)
  moveaxis:
    matrix: {axes: [(-1, 1), (-3, -1), (3, 0)]}
    call: ops.moveaxis(x, *axes)
    reference: np.moveaxis(x, *axes)
  diagonal:
    matrix: {axes: [(-1, 1), (-3, -1), (3, 0)]}
    call: ops.diagonal(x, 1, *axes)
    reference: np.diagonal(x, 1, *axes)
  trace:
    matrix: {axes: [(-1, 1), (-3, -1), (3, 0)]}
    call: ops.trace(x, 1, *axes)
    reference: np.trace(x, 1, *axes)
  rot90:
    matrix: {axes: [(-1, 1), (-3, -1), (3, 0)]}
    call: ops.rot90(x, 1, axes)
    reference: np.rot90(x, 1, axes)
  moveaxis_of_two:
    matrix:
      axes:
        - ((0, -1), (-1, 1))
        - ([1, 2], [2, 0])
    call: ops.moveaxis(x, *axes)
    reference: np.moveaxis(x, *axes)
  transpose:
    matrix: {axes: [(-1, -2, 0, 1), [3, -4, 2, 1]]}
    call: ops.transpose(x, axes)
    reference: np.transpose(x, axes)
  tensordot:
    inputs: {y: {shape: [4, 3]}}
    matrix:
      axes:
        - 0
        - ([-1], [0])
        - ([1, -1], [-1, 0])
    call: ops.tensordot(x, y, axes)
    reference: np.tensordot(x, y, axes)
  norm:
    matrix: {axis: [-3, (-1, 1)]}
    call: ops.linalg.norm(x, axis=axis)
    reference: np.linalg.norm(x, axis=axis)
  norm_with_keepdims:
    matrix: {axis: [-3, (-1, 1)]}
    call: ops.linalg.norm(x, axis=axis, keepdims=True)
    reference: np.linalg.norm(x, axis=axis, keepdims=True)
  norm_of_matrices:
    matrix: {axis: [(-1, 1), (1, -1)]}
    call: ops.linalg.norm(x, 1, axis)
    reference: np.linalg.norm(x, 1, axis)
  moments:
    matrix: {axes: [[-1], [-1, 1], (0, 1)]}
    call: ops.moments(x, axes)
    reference: (x.mean(tuple(axes)), x.var(tuple(axes)))
  normalize:
    matrix: {axis: [0, -3, (-1, 1)]}
    call: ops.normalize(x, axis)
    reference: x / np.sqrt((x**2).sum(axis, keepdims=True))
  rms_normalization:
    matrix: {axis: [0, -3, (-1, 1)]}
    call: ops.rms_normalization(x, axis=axis, epsilon=0.5)
    reference: x / np.sqrt((x**2).mean(axis, keepdims=True) + 0.5)
  layer_normalization:
    matrix: {axis: [0, -3, (-1, 1)]}
    call: ops.layer_normalization(x, axis=axis, epsilon=0.5)
    reference: (x - x.mean(axis, keepdims=True)) / np.sqrt(x.var(axis, keepdims=True) + 0.5)
  layer_normalization_with_weights:
    inputs: {g: {shape: [3]}}
    matrix: {axis: [1, -3]}
    call: ops.layer_normalization(x, g, g, axis=axis, epsilon=0.5)
    reference: g[:, None, None] * (1 + (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 0.5))
  batch_normalization:
    inputs: {g: {shape: [3], range: [0.1, 0.9]}}
    matrix: {axis: [1, -3]}
    call: ops.batch_normalization(x, g, g, axis, epsilon=0.5)
    reference: (x - g[:, None, None]) / np.sqrt(g[:, None, None] + 0.5)
  one_hot:
    inputs: {x: {shape: [null, 3], dtype: int32, range: [0, 3]}}
    matrix: {axis: [0, 1, 2, -2, -3]}
    call: ops.one_hot(x, 4, axis=axis)
    reference: np.moveaxis(np.eye(4)[x], -1, axis)
  cross:
    inputs: {y: {shape: [null, 3, 1, 4]}}
    matrix: {axis: [1, -3]}
    call: ops.cross(x, y, axis=axis)
    reference: np.cross(x, y, axis=axis)
  average_2:
    inputs: {w: [1, 2, 4]}
    matrix: {axis: [-3, (1,)]}
    call: ops.average(x, axis, w)
    reference: np.average(x, axis, w)
  associative_scan:
    matrix: {axis: [1, -1]}
    call: ops.associative_scan(ops.add, x, axis=axis)
    reference: np.cumsum(x, axis)
  categorical_crossentropy:
    inputs: {y: {shape: [null, 3, 1, 4], range: [0.1, 0.9]}}
    matrix: {axis: [1, -3]}
    call: ops.categorical_crossentropy(y, x, True, axis)
    reference: "-(y * scipy.special.log_softmax(x, axis)).sum(axis)"
