title: categorical keeps its axis of samples for an empty batch
inputs:
  logits: {shape: [0, 3]}
call: random.categorical(logits, 4, seed=1)
expect: {shape: [0, 4]}
modes: [eager]
