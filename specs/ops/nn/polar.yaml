title: polar makes the complex number with the given magnitude and angle
since: "3.9"
inputs:
  r: {shape: [null, 3], range: [0, 3]}
  angle: {shape: [null, 3], range: [-7, 7]}
call: ops.polar(r, angle)
reference: r * np.exp(1j * angle)
except: [openvino_has_no_polar]
cases:
  values:
    expect: {shape: [null, 3], dtype: complex64}
  gradient:
    call: (ops.real(ops.polar(r, angle)), ops.imag(ops.polar(r, angle)))
    reference: (r * np.cos(angle), r * np.sin(angle))
    modes: [grad]
    expect: {grad: {r: numeric, angle: numeric}}
  broadcasts:
    inputs: {r: {shape: [4, 1], range: [0, 3]}, angle: {shape: [3]}}
  nan:
    inputs: {r: [nan, 1, 0, 2], angle: [1, nan, 1, 0]}
