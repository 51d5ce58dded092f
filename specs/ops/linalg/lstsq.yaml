title: lstsq gives the shortest x that brings a @ x closest to b
since: "3.4"
inputs:
  a: [[4, 1, 0], [2, 5, 1], [0, -1, 3], [1, 1, 1]]
  b: {shape: [4, 2], range: [1, 5]}
params: {args: {}}
call: ops.linalg.lstsq(a, b, **args)
reference: np.linalg.lstsq(a, b, **args)[0]
expect: {dtype: float32}
# On CUDA, Keras multiplies by the pseudo-inverse, which compiles.
except: [{rule: torch_reads_values_outside_the_compiler, when: {device: [cpu, metal]}}]
cases:
  overdetermined:
    expect: {grad: {a: numeric, b: numeric}}
  underdetermined_with_a_vector:
    inputs: {a: [[4, 1, 0], [2, 5, 1]], b: [1, 2]}
    modes: [eager, symbolic]
  rcond:
    inputs: {a: [[4, 0], [0, 0.5], [0, 0]], b: [2, 3, 1]}
    params: {args: {rcond: 0.2}}
  nan:
    inputs: {b: [1, nan, 2, 3]}
    modes: [eager, symbolic]
    expect: {values: [nan, nan, nan]}
  rows_differ:
    inputs: {b: {shape: [3, 2]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "must match|should match|to be equal|Incompatible dimensions|cannot be multiplied"}}
