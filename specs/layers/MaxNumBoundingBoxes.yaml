title: MaxNumBoundingBoxes cuts or pads each image's boxes and labels to one number
since: "3.7"
inputs:
  x: {shape: [null, 4, 5, 3]}
  boxes: {shape: [null, 3, 4], range: [0, 4]}
  classes: {values: [[1, 2, 3], [4, 5, 6]], shape: [null, 3]}
params: {number: 5, options: {}, fill: -1}
layers:
  limit: layers.MaxNumBoundingBoxes(number, bounding_box_format="xyxy", **options)
call: 'limit({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=False)'
reference: (np.pad(boxes, [(0, 0), (0, 2), (0, 0)], constant_values=fill), np.pad(classes, [(0, 0), (0, 2)], constant_values=fill), x)
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect:
      dtype: float32
      outputs: [{shape: [null, 5, 4]}, {shape: [null, 5]}, {shape: [null, 4, 5, 3]}]
    known:
      - when: {backend: jax, mode: [traced, jit, predict_jit, predict_batches]}
        fails: raises
        match: Abstract tracer value
        because: The amount of padding is computed with tensor ops, and JAX's `pad` needs a number.
        cause: jax-max-num-boxes-does-not-compile
        severity: serious
        owner: keras
  fill_value:
    params: {options: {fill_value: 9}, fill: 9}
    also: [reload]
  too_many_with_nan_in_training:
    inputs: {classes: [[1, nan, 3], [4, 5, 6]]}
    params: {number: 2}
    call: 'limit({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=True)'
    reference: (boxes[:, :2], classes[:, :2], x)
  integer_labels:
    inputs: {classes: {values: [[1, 2, 3], [4, 5, 6]], dtype: int32}}
    expect:
      outputs: [{dtype: float32}, {dtype: int32}, {dtype: float32}]
    known:
      - when: {mode: symbolic}
        fails: dtype
        because: The layer infers only shapes, so every symbolic output gets its compute dtype.
        cause: symbolic-max-num-boxes-loses-label-dtype
        severity: serious
        owner: keras
  mask:
    inputs: {boxes: {shape: [2, 3, 4], range: [0, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "everywhere", targets: [jax], modes: [jit, predict_batches, predict_jit, traced], of: "raises", says: "RuntimeError: Abstract tracer value encountered where concrete value is expected: traced array with shape int32[]"}
  - {case: "integer_labels", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 1", says: "float32"}
