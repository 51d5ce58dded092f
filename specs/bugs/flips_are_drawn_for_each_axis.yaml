title: RandomFlip gives images, segmentation masks and boxes all four orientations
since: "3.7"
inputs:
  x: [[[[0], [1]], [[2], [3]]]]
layers:
  flip: layers.RandomFlip("horizontal_and_vertical", bounding_box_format="xyxy", seed=1)
modes: [eager]
# Each orientation puts another pixel at the top left. 100 draws miss one with a chance of 1e-12.
expect: {holds: "np.isin([0, 1, 2, 3], result)"}
cases:
  images:
    call: flip(ops.tile(x, (100, 1, 1, 1)))[:, 0, 0, 0]
  segmentation_masks:
    call: 'flip({"images": ops.zeros((100, 2, 2, 1)), "segmentation_masks": ops.tile(x, (100, 1, 1, 1))})["segmentation_masks"][:, 0, 0, 0]'
  # The box is the top left pixel, and the sum is the number of the pixel where it lands.
  boxes:
    inputs: {box: [[[0, 0, 1, 1]]]}
    call: >-
      (lambda b: b[:, 0, 0] + 2 * b[:, 0, 1])(flip({"images": ops.tile(x, (100, 1, 1, 1)),
      "bounding_boxes": {"boxes": ops.tile(box, (100, 1, 1)), "labels": ops.ones((100, 1))}})["bounding_boxes"]["boxes"])
