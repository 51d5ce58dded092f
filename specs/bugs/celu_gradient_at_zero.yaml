title: celu is continuously differentiable, so its gradient at zero is 1
inputs:
  x: [0]
call: ops.celu(x)
modes: [grad]
expect: {grad: {x: [1]}}
known:
  - fails: grad
    when: {backend: tensorflow}
    because: The backend adds a tf.maximum term to a tf.minimum term, and at a tie both pass the whole gradient, which gives 2.
    cause: tensorflow-celu-gradient-doubles-at-zero
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [grad], of: "grad: compiled x", says: "float32", at: "0", gives: [2]}
  - {case: "default", targets: [tensorflow], modes: [grad], of: "grad: eager x", says: "float32", at: "0", gives: [2]}
