title: At inference RandomCrop takes the middle of segmentation masks and boxes too
since: "3.7"
inputs:
  x: {shape: [1, 4, 8, 3]}
layers:
  crop: layers.RandomCrop(4, 2, bounding_box_format="xyxy")
modes: [eager]
# The largest window of the target's aspect ratio is columns 3 and 4, and needs no resizing.
cases:
  segmentation_masks:
    inputs: {masks: {shape: [1, 4, 8, 1], dtype: int32, range: [0, 9]}}
    call: 'crop({"images": x, "segmentation_masks": masks}, training=False)["segmentation_masks"]'
    reference: masks[:, :, 3:5]
  boxes:
    inputs: {boxes: [[[3, 1, 5, 3]]], classes: [[1]]}
    call: 'crop({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=False)["bounding_boxes"]["boxes"]'
    expect: {values: [[[0, 1, 2, 3]]]}
