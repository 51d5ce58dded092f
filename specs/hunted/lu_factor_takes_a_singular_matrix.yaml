title: lu_factor factors a singular matrix, and leaves a zero on the diagonal
since: "3.1"
inputs:
  x: [[4, 2], [2, 1]]
call: ops.linalg.lu_factor(x)[0]
expect: {values: [[4, 2], [0.5, 0]]}
modes: [eager]
except:
  - when: {backend: [tensorflow, torch]}
    expect: {raises: {type: Exception, match: "not invertible|is zero"}}
    because: These frameworks factor only an invertible matrix, and say so. Use `ops.linalg.qr` or `ops.linalg.svd` for a singular one.
