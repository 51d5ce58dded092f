title: gelu weighs its input by the normal distribution function
inputs:
  x: {shape: [null, 5], range: [-3, 3]}
call: activations.gelu(x)
reference: x * scipy.special.ndtr(x)
