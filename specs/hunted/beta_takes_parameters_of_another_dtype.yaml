title: beta takes parameters whose dtype is not that of the samples
since: "3.1"
inputs:
  a: {values: [2, 3], dtype: float16}
call: random.beta((4, 2), a, a, seed=1)
expect: {shape: [4, 2], dtype: float32, range: [0, 1]}
modes: [eager]
known:
  - when: {backend: tensorflow}
    fails: raises
    because: The backend asks tf.convert_to_tensor for the dtype of the samples, which refuses a tensor of any other.
    cause: beta-does-not-cast-parameters
    severity: edge
    owner: keras
  - when: {backend: torch}
    fails: raises
    because: The backend samples in the dtype of the parameters, and torch has no float16 sampler.
    cause: beta-does-not-cast-parameters
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Tensor conversion requested dtype float32 for Tensor with dtype float16: <tf.Tensor: shape=(2,), dtype=float16, numpy=array([2., 3.], dtype=float16)>"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"dirichlet\" not implemented for 'Half'"}
