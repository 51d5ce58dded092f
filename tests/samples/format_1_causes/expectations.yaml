format: 1
known:
  - spec: spec
    case: in_the_expectation_file
    when: {backend: numpy, device: cpu}
    fails: [values]
    because: This reference is wrong on purpose too.
    cause: wrong-on-purpose
    severity: serious
    owner: backspec
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {spec: "spec", case: "in_the_expectation_file", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "1", gives: [2]}
