title: With invert, isin is true for every element when the set is empty
inputs:
  a: [1, 2]
  b: {shape: [0]}
call: ops.isin(a, b, invert=True)
modes: [eager]
expect:
  values: [True, True]
known:
  - when: {backend: tensorflow}
    fails: values
    because: For an empty set the backend returns all False before it applies `invert`.
    cause: tensorflow-isin-ignores-invert-for-empty-set
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "bool", at: "0-1", gives: [false, false]}
