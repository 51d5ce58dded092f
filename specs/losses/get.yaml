title: get turns a name, a config or a callable into a loss
inputs:
  y: {shape: [2, 3]}
  p: {shape: [2, 3]}
call: losses.get(identifier)(y, p)
modes: [eager]
cases:
  function_name:
    matrix: {identifier: [mean_squared_error, mse, MSE]}
    reference: ((y - p) ** 2).mean(-1)
    expect: {dtype: float32}
  class_name:
    params: {identifier: MeanAbsoluteError}
    reference: np.abs(y - p).mean()
  config:
    params: {identifier: {class_name: Huber, config: {delta: 0.25, reduction: sum}}}
    reference: scipy.special.huber(0.25, y - p).mean(-1).sum()
  instance:
    call: losses.get(losses.MeanAbsoluteError(reduction="sum"))(y, p)
    reference: np.abs(y - p).mean(-1).sum()
  none:
    call: ops.array(losses.get(None) is None)
    expect: {values: true}
  unknown_name:
    params: {identifier: no_such_loss}
    expect: {raises: ValueError}
