title: InputSpec lets through the inputs that it describes, and refuses the others
python: custom.py
inputs:
  x: {shape: [null, 3, 1]}
layers:
  guard: checked(layers.InputSpec(**options))
call: guard(x)
modes: [eager, symbolic]
laws:
  from_config: It is no layer, and a layer does not save it.
cases:
  accepted:
    matrix:
      options:
        - {dtype: float32, shape: (None, 3, 1)}
        - {min_ndim: 3, max_ndim: 3}
        - {ndim: 2, allow_last_axis_squeeze: True}
    reference: x
  refused:
    matrix:
      options: [{dtype: int32}, {shape: (None, 4, 1)}, {ndim: 2}, {min_ndim: 4}, {max_ndim: 2}]
    expect: {raises: ValueError}
  axes:
    layers: {guard: "checked(layers.InputSpec(axes={-2: 4}))"}
    expect: {raises: ValueError}
  optional:
    layers: {guard: "checked([layers.InputSpec(ndim=3), layers.InputSpec(ndim=1, optional=True)])"}
    call: guard([x, None])[0]
    modes: [eager]
    reference: x
