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
  mask:
    inputs: {boxes: {shape: [2, 3, 4], range: [0, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
