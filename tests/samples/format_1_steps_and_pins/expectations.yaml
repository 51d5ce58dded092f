format: 1
known:
  - spec: "spec"
    case: "leaks"
    when: {backend: numpy, device: cpu}
    fails: [values]
    because: "with very low masked values: values differ at 1 of 1 positions"
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {spec: "spec", case: "leaks", targets: [numpy], modes: [eager], of: "values: output 0, with near zero masked values", says: "float32", at: "0", gives: [0.001845698]}
  - {spec: "spec", case: "leaks", targets: [numpy], modes: [eager], of: "values: output 0, with very low masked values", says: "float32", at: "0", gives: [-9228.491]}
