title: resize pads and crops each side to the aspect ratio, for one image and for a batch
inputs: {x: {shape: [2, 4, 6, 3], range: [0, 1]}}
matrix: {batched: [true, false]}
modes: [eager, symbolic]
cases:
  padded_sideways:
    call: ops.image.resize(x if batched else x[0], (4, 8), pad_to_aspect_ratio=True, fill_value=7)
    reference: np.pad(x, [(0, 0), (0, 0), (1, 1), (0, 0)], constant_values=7)[np.s_[:] if batched else 0]
  padded_upwards:
    call: ops.image.resize(x if batched else x[0], (6, 6), pad_to_aspect_ratio=True, fill_value=7)
    reference: np.pad(x, [(0, 0), (1, 1), (0, 0), (0, 0)], constant_values=7)[np.s_[:] if batched else 0]
  cropped_sideways:
    call: ops.image.resize(x if batched else x[0], (4, 4), crop_to_aspect_ratio=True)
    reference: x[:, :, 1:5][np.s_[:] if batched else 0]
  cropped_upwards:
    call: ops.image.resize(x if batched else x[0], (2, 6), crop_to_aspect_ratio=True)
    reference: x[:, 1:3][np.s_[:] if batched else 0]
