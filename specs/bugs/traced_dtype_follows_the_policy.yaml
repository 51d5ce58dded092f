title: Shape inference through a custom layer gives the dtype that its mixed-precision parts compute in
inputs:
  x: {shape: [null, 3]}
layers:
  project:
    make: layers.EinsumDense("ab,bc->ac", 2, dtype="mixed_bfloat16")
    build: (None, 3)
call: project(x)
modes: [eager, symbolic, traced]
expect: {shape: [null, 2], dtype: bfloat16}
