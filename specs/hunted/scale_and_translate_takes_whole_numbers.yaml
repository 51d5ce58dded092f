title: scale_and_translate takes a scale and a translation that are integers
since: "3.12"
inputs:
  x: [[1, 3]]
  scale: {values: [2], dtype: int32}
  shift: {values: [0], dtype: int32}
call: ops.image.scale_and_translate(x, (1, 4), scale, shift, (1,), "linear")
expect: {values: [[1, 1.5, 2.5, 3]]}
modes: [eager]
known:
  - when: {backend: tensorflow}
    fails: raises
    because: The backend works out the weights in the common dtype of the scale and the translation, without promoting it to a float.
    cause: tensorflow-scale-and-translate-refuses-integer-scale
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: Cannot convert 1.0 to EagerTensor of dtype int32"}
