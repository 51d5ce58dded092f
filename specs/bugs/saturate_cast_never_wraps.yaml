title: saturate_cast keeps a float beyond int32's range positive
inputs:
  x: [3e9, inf]
call: ops.saturate_cast(x, "int32") > 0
modes: [eager]
expect:
  values: [true, true]
