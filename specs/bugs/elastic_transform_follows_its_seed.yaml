title: elastic_transform gives the same image for the same seed
inputs:
  x: {shape: [4, 5, 1]}
call: "[ops.image.elastic_transform(x, alpha=3.0, sigma=1.0, seed=1) for again in range(2)]"
modes: [eager]
expect:
  holds: result[0] == result[1]
