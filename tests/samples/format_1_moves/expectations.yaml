format: 1
known:
  - spec: "spec"
    case: "wrong"
    when: {backend: numpy, device: cpu}
    fails: [values]
    because: "from numpy/cpu to numpy/cpu, in the reader: values differ at 1 of 1 positions"
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {spec: "spec", case: "wrong", targets: [numpy], modes: [to_numpy], of: "values: output 0", says: "float32", at: "0", gives: [13]}
