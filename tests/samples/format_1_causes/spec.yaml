title: A sample whose known bugs have a cause, a severity and an owner
inputs:
  x: [-1, 2]
modes: [eager]
call: ops.abs(x)
cases:
  in_the_spec:
    reference: x
    known:
      - fails: values
        because: The reference is wrong on purpose.
        cause: wrong-on-purpose
        severity: serious
        owner: backspec
  in_the_expectation_file:
    reference: -x
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "in_the_spec", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [1]}
