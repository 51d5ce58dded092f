title: average divides the weighted sum by the sum of the weights
inputs:
  x: {shape: [null, 3, 4]}
  w: [1, 2, 5]
params: {axis: -2}
call: ops.average(x, axis=axis, weights=w)
reference: np.average(x, axis=axis, weights=w)
expect: {dtype: float32}
cases:
  weights_along_the_axis:
    expect: {shape: [null, 4], grad: {x: numeric, w: numeric}}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        match: unknown rank
        because: The backend passes the axes to tf.tensordot as a tensor, so the result's rank is unknown.
        cause: tensorflow-weighted-average-loses-rank
        severity: serious
        owner: keras
      - {rule: numpy_traces_on_blank_arrays, match: Weights sum to zero}
  weight_for_each_element:
    inputs: {w: {shape: [null, 3, 4], range: [1, 3]}}
    matrix: {axis: [None, (0, 2)]}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: Weights sum to zero}
  no_weights:
    matrix: {axis: [None, 1]}
    call: ops.average(x, axis=axis)
    reference: np.average(x, axis=axis)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_survives_zero_weight:
    inputs: {x: [[nan, 1, 2], [1, inf, 2], [1, 2, 3]], w: [0, 1, 3]}
    params: {axis: 1}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: Weights sum to zero}
  weights_of_the_wrong_length:
    params: {axis: 2}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "weights.* must (be consistent|have the same size)"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "weights_along_the_axis", targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>. This commonly happens with `tf.numpy_function` or `tf.py_function` in a `tf.data` pipeline, which discard static shape information. Specify the shape explicitly, e.g. with  ..."}
  - {case: ["nan_survives_zero_weight", "weight_for_each_element[axis=(0, 2)]", "weight_for_each_element[axis=None]", "weights_along_the_axis"], targets: [numpy], modes: [traced], of: "raises", says: "ZeroDivisionError: Weights sum to zero, can't be normalized"}
