title: sobel_edges finds no edge in an image of one colour
since: "3.15"
inputs:
  x: {shape: [1, 3, 4, 2], range: [1, 1]}
call: ops.image.sobel_edges(x)
reference: np.zeros((1, 3, 4, 2, 2))
modes: [eager]
