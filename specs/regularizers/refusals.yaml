title: A regularizer's factor is a finite number that is not negative
matrix: {bad: [-0.1, nan, inf, true, strong, [0.1]]}
expect: {raises: {type: ValueError, match: non-negative}}
modes: [eager]
cases:
  L1:
    call: regularizers.L1(bad)
  L2:
    call: regularizers.L2(bad)
  L1L2_l1:
    call: regularizers.L1L2(l1=bad)
  L1L2_l2:
    call: regularizers.L1L2(l2=bad)
  OrthogonalRegularizer:
    call: regularizers.OrthogonalRegularizer(bad)
