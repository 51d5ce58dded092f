title: geomspace with an integer dtype converts the finished progression
since: "3.14"
# No term between the ends is near a whole number, so rounding errors cannot move one.
call: ops.geomspace(1, 50, 3, endpoint=False, dtype="int32")
reference: np.geomspace(1, 50, 3, endpoint=False, dtype="int32")
expect: {dtype: int32}
modes: [eager]
known:
  - when: {backend: tensorflow}
    fails: raises
    because: The backend casts the ends to the result's dtype before it takes their logarithms, which TensorFlow has only for floats.
    cause: geomspace-takes-logarithms-in-integer-dtype
    severity: edge
    owner: keras
  - when: {backend: torch}
    fails: [dtype, values]
    because: The logarithms of the ends are cast to the result's dtype, which truncates them, and the powers are never cast.
    cause: geomspace-takes-logarithms-in-integer-dtype
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: bfloat16, half, float, double, complex64, complex128"}
  - {case: "default", targets: [torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "default", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [3.162278, 10]}
