title: scale_and_translate takes a scale and a translation that are integers
since: "3.12"
inputs:
  x: [[1, 3]]
  scale: {values: [2], dtype: int32}
  shift: {values: [0], dtype: int32}
call: ops.image.scale_and_translate(x, (1, 4), scale, shift, (1,), "linear")
expect: {values: [[1, 1.5, 2.5, 3]]}
modes: [eager]
