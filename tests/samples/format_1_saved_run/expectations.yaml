format: 1
known:
  - spec: "spec"
    case: spared
    when: {backend: numpy, device: cpu, mode: [eager]}
    fails: []
    replaces: true
    because: "It passes here, although the spec knows of a bug."
  - spec: "spec"
    case: "wrong"
    when: {backend: numpy, device: cpu, mode: [eager]}
    fails: [values]
    because: values differ at 2 of 2 positions
