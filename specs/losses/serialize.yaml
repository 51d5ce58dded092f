title: serialize describes a loss well enough to make it again
inputs:
  y: {shape: [2, 3]}
  p: {shape: [2, 3]}
modes: [eager]
cases:
  names_the_class:
    call: ops.array(losses.serialize(losses.Hinge())["class_name"] == "Hinge")
    expect: {values: true}
  instance:
    call: losses.MeanAbsoluteError(**losses.serialize(losses.MeanAbsoluteError(reduction="sum"))["config"])(y, p)
    reference: np.abs(y - p).mean(-1).sum()
  function:
    call: losses.deserialize(losses.serialize(losses.mean_absolute_error))(y, p)
    reference: np.abs(y - p).mean(-1)
  keeps_the_dtype:
    call: losses.deserialize(losses.serialize(losses.MeanAbsoluteError(dtype="float16")))(y, p)
    reference: np.abs(y - p).mean()
    expect: {dtype: float16}
