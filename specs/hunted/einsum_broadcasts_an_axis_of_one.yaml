title: einsum broadcasts an axis of size 1 against a longer one with its label
inputs:
  a: [[1, 2]]
  b: [[3, 4], [5, 6]]
call: ops.einsum("bi,bi->b", a, b)
reference: np.einsum("bi,bi->b", a, b)
modes: [eager]
known:
  - when: {backend: tensorflow}
    fails: raises
    because: tf.einsum broadcasts only the axes of an ellipsis, and the backend does not broadcast the others for it.
    cause: tensorflow-einsum-does-not-broadcast-labels
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Einsum_N_2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Expected dimension 1 at axis 0 of the input shaped [2,2] but got dimension 2 [Op:Einsum] name:"}
