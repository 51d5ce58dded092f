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
known:
  - when: {backend: torch, mode: traced}
    fails: dtype
    because: On the meta device, `Variable.value` stands in for a weight with an empty tensor of the variable's own dtype, and so undoes the cast to the compute dtype.
    cause: torch-meta-variable-is-not-autocast
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [traced], of: "dtype: output 0", says: "float32"}
