format: 1
known:
  - spec: "spec"
    case: "wrong"
    when: {backend: numpy, device: cpu}
    fails: [logs]
    because: "step evaluate: logged values of loss differ at 1 of 1 positions"
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {spec: "spec", case: "wrong", targets: [numpy], modes: [train], of: "step evaluate, logs: loss", says: "float32", at: "0", gives: [12.66667]}
  - {spec: "spec", case: "wrong", targets: [numpy], modes: [train], of: "step evaluate, logs: mae", says: "float32 []", gives: [3.333333]}
