title: isclose applies its tolerance to integers
inputs:
  a: {values: [10, 10], dtype: int32}
  b: {values: [11, 14], dtype: int32}
call: ops.isclose(a, b, atol=2)
modes: [eager]
expect:
  values: [True, False]
known:
  - when: {backend: [tensorflow, torch]}
    fails: values
    because: These backends compare integers for equality, and ignore `rtol` and `atol`.
    cause: isclose-ignores-tolerance-for-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "bool", at: "0", gives: [false]}
