title: erf is the error function
inputs:
  x: [-inf, -2, -1e-3, 0, 0.5, inf, nan]
call: ops.erf(x)
reference: scipy.special.erf(x)
