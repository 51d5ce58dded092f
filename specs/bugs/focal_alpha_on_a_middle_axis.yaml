title: Focal cross-entropy weighs the classes of a middle axis that has a size of its own
inputs:
  y: [[[1, 1, 0], [0, 0, 1]]]
  p: [[[0.5, 0.5, 0.5], [0.5, 0.5, 0.5]]]
call: losses.categorical_focal_crossentropy(y, p, alpha=[1, 2], gamma=0, axis=1)
reference: np.log(2) * np.array([[1, 1, 2]])
modes: [eager]
