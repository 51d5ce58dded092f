title: Huber loss is quadratic within delta and linear beyond it
inputs:
  y: {shape: [4, 3], range: [-2, 2]}
  p: {shape: [4, 3], range: [-2, 2]}
layers:
  loss: losses.Huber(delta=0.5)
call: loss(y, p)
reference: scipy.special.huber(0.5, y - p).mean()
modes: [eager, traced, jit]
