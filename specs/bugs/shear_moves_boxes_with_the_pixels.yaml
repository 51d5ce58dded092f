title: RandomShear moves a box as far as its pixels, along either axis of an image that is not square
since: "3.8"
inputs:
  boxes: [[[8, 8, 16, 12]]]
  classes: [[1]]
matrix: {size: [(20, 40), (40, 20)]}
call: 'shear({"images": ops.zeros((1, *size, 1)), "bounding_boxes": {"boxes": boxes, "labels": classes}})["bounding_boxes"]["boxes"]'
modes: [eager]
# A corner moves by a quarter of its other coordinate. The layer draws the direction.
cases:
  along_x:
    layers: {shear: 'layers.RandomShear(x_factor=(0.25, 0.25), bounding_box_format="xyxy", seed=1)'}
    expect: {holds: "np.allclose(result, [5, 8, 14, 12]) or np.allclose(result, [10, 8, 19, 12])"}
  along_y:
    layers: {shear: 'layers.RandomShear(y_factor=(0.25, 0.25), bounding_box_format="xyxy", seed=1)'}
    expect: {holds: "np.allclose(result, [8, 4, 16, 10]) or np.allclose(result, [8, 10, 16, 16])"}
