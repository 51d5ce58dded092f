title: The functions on bounding boxes convert, move and compare them as plane geometry does
inputs:
  boxes: [[[2, 1, 6, 3], [4, 2, 12, 9]]]
  others: [[[2, 2, 4, 5], [4, 2, 12, 9]]]
define:
  size: boxes[..., 2:] - boxes[..., :2]
  centre: boxes[..., :2] + size / 2
  image: np.array([10, 8, 10, 8])
  swapped: "[1, 0, 3, 2]"
  plain: dict(xyxy=boxes, xywh=np.dstack([boxes[..., :2], size]), center_xywh=np.dstack([centre, size]))
  forms: >-
    plain | {"rel_" + name: plain[name] / image for name in plain}
    | dict(yxyx=boxes[..., swapped], rel_yxyx=(boxes / image)[..., swapped], center_yxhw=plain["center_xywh"][..., swapped])
  other_size: others[..., 2:] - others[..., :2]
  deltas: np.dstack([(others[..., :2] + other_size / 2 - centre) / size, np.log(other_size / size)])
  overlaps: np.array([[[2 / 12, 2 / 62], [0, 1]]])
modes: [eager]
cases:
  converted:
    matrix: &formats {form: [xyxy, yxyx, xywh, center_xywh, center_yxhw, rel_xyxy, rel_yxyx, rel_xywh, rel_center_xywh]}
    call: keras.utils.bounding_boxes.convert_format(boxes, "xyxy", form, height=8, width=10)
    reference: forms[form]
  converted_back:
    matrix: *formats
    call: keras.utils.bounding_boxes.convert_format(keras.utils.bounding_boxes.convert_format(boxes, "xyxy", form, 8, 10), form, "xywh", 8, 10)
    reference: forms["xywh"]
  unknown_format:
    call: keras.utils.bounding_boxes.convert_format(boxes, "xyxy", "yyxx")
    expect: {raises: ValueError}
  clipped:
    call: keras.utils.bounding_boxes.clip_to_image_size(dict(boxes=boxes, labels=ops.array([[3, 4]])), height=2, width=5)
    reference: (np.minimum(boxes, [5, 2, 5, 2]), np.array([[3, -1]]))
  cropped:
    call: keras.utils.bounding_boxes.crop(boxes, top=2, left=1, height=4, width=6)
    reference: np.clip(boxes - [1, 2, 1, 2], 0, [6, 4, 6, 4])
  padded:
    call: keras.utils.bounding_boxes.pad(boxes, top=2, left=1)
    reference: boxes + [1, 2, 1, 2]
  encoded:
    call: keras.utils.bounding_boxes.encode_box_to_deltas(boxes[0], others, "xyxy", "xyxy", "center_xywh", variance=[0.1, 0.1, 0.2, 0.2])
    reference: deltas / [0.1, 0.1, 0.2, 0.2]
  decoded:
    matrix: {form: [center_xywh, center_yxhw]}
    call: keras.utils.bounding_boxes.decode_deltas_to_boxes(boxes[0], keras.utils.bounding_boxes.encode_box_to_deltas(boxes[0], others, "xyxy", "xyxy", form), "xyxy", "xyxy", form)
    reference: others
  overlap:
    call: keras.utils.bounding_boxes.compute_iou(boxes, others, "xyxy")
    reference: overlaps
    modes: [eager, jit]
  overlap_with_no_batch:
    call: keras.utils.bounding_boxes.compute_iou(boxes[0] / 16, others[0] / 16, "rel_xyxy", image_shape=(16, 16, 3))
    reference: overlaps[0]
  complete_overlap_of_a_box_with_itself:
    call: keras.utils.bounding_boxes.compute_ciou(boxes, boxes, "xyxy")
    expect: {values: [[1, 1]]}
