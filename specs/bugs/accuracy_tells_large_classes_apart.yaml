title: Accuracy tells neighbouring classes apart, also where the predictions' dtype cannot hold their numbers
# float16 rounds 2049 to 2048. One of the two predictions is right.
inputs:
  y: {values: [2049, 2048], dtype: int32}
  best: {values: [2048, 2048], dtype: int32}
expect: {values: 0.5}
modes: [eager]
cases:
  sparse:
    call: metrics.SparseCategoricalAccuracy()(y, ops.one_hot(best, 2050, dtype="float16"))
  one_hot:
    call: metrics.CategoricalAccuracy()(ops.one_hot(y, 2050), ops.one_hot(best, 2050, dtype="float16"))
