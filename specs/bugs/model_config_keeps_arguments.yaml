title: A subclassed model's automatic config keeps its keyword arguments, also if it is built from an Input
python: model_config_keeps_arguments.py
inputs: {x: {shape: [3, 2]}}
reference: 3 * x
modes: [eager]
cases:
  with_a_call:
    call: Called.from_config(Called(factor=3.0).get_config())(x)
  from_an_input:
    call: Wired.from_config(Wired(factor=3.0).get_config())(x)
