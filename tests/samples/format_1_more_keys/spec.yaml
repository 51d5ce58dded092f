title: The keys of format 1 that the catalogue relies on
python: own.py
inputs:
  x: {shape: [null, 2, 3], mask: [[true, false], [true, true]]}
modes: [eager]
cases:
  named_weights:
    layers: {dense: {make: layers.Dense(1), weights: {kernel: {shape: [3, 1]}, bias: [1]}}}
    call: dense(x)
    also: [predict_batches, nested, nested_jit, grad]
    masking: [consumes, passes]
    reference: x @ kernel + bias
    expect: {mask: x_mask, grad: {x: numeric}, state: {dense: {bias: [1]}}}
  training:
    layers: {dense: {make: "layers.Dense(1, use_bias=False)", weights: {kernel: {shape: [3, 1]}}}}
    call: dense(x)
    modes: [fit]
    reference: x @ kernel
    expect: {state: {dense: {kernel: numeric}}}
  python:
    matrix: {dtype: [float16, float64]}
    call: ops.add(twice(x), x)
    expect: {dtype: floating(dtype), shape: [2, 2, 3]}
    except: [{rule: narrows_64_bits, when: {dtype: float64}}]
  random:
    call: random.uniform((2000,), seed=1)
    expect: {range: [0, 1], mean: 0.5, std: 12**-0.5, holds: result < 1}
  long_reference:
    inputs: {x: [1, 2]}
    call: ops.sum(x)
    reference: ref.audio.spectra(x, np.ones(2), 1, 2)[0, 0].real
  named_rule:
    inputs: {x: [1e-42]}
    call: ops.rsqrt(x)
    reference: x**-0.5
    known: [flushes_subnormals]
