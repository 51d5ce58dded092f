title: JaxLayer makes a layer of a JAX function, whose parameters become its weights
since: "3.2"
python: custom.py
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
layers:
  scale:
    make: layers.JaxLayer(jax_scale, params=[ops.convert_to_numpy(ops.ones(4))])
    weights: {factor: {shape: [4]}}
call: scale(x)
masking: drops
modes: [eager, symbolic, jit, predict, functional, grad]
reference: x * factor
expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, factor: numeric}}
except:
  - when: {backend: [torch, numpy]}
    expect: {raises: {type: ValueError, match: only supported with the JAX or Tensorflow backend}}
    because: Keras refuses it on these backends, which cannot run a JAX function.
  - when: {backend: tensorflow}
    expect: {raises: {type: ImportError, match: requires the jax module}}
    because: It converts the function with JAX, which the TensorFlow toolchain lacks. Install JAX beside it.
laws:
  from_config: Its cases pass functions that have no name to be found by.
