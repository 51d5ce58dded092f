title: TorchModuleWrapper makes a layer of a torch module, whose parameters become its weights
python: custom.py
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
layers:
  linear:
    make: layers.TorchModuleWrapper(torch_linear(4, 2), output_shape=(None, 3, 2))
    weights: {matrix: {shape: [2, 4]}, bias: {shape: [2]}}
call: linear(x)
masking: drops
modes: [eager, symbolic, jit, predict, functional, grad]
reference: x @ matrix.T + bias
expect: {shape: [null, 3, 2], dtype: float32, grad: {x: numeric, matrix: numeric, bias: numeric}}
except:
  - when: {backend: [jax, tensorflow, numpy]}
    expect: {raises: {type: ImportError, match: torch}, unsupported: true}
    because: It wraps torch modules, and works on the torch backend only.
laws:
  sample_alone: Its output_shape leaves the size of the batch unknown.
  output_shape: Its output_shape leaves the size of the batch unknown.
