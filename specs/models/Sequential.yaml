title: A Sequential model is built by an Input, by build or by its first call, and then tells its shapes
inputs: {x: {shape: [3, 2]}}
layers:
  first: layers.Dense(4, kernel_initializer="ones", name="first")
  last: layers.Dense(1, kernel_initializer="ones")
reference: 4 * x.sum(1, keepdims=True)
modes: [eager]
cases:
  by_an_input:
    layers: {model: "keras.Sequential([keras.Input((2,)), first, last])"}
    steps:
      shapes: {call: "str((model.input_shape, model.output_shape, len(model.layers)))", reference: "str(((None, 2), (None, 1), 2))"}
      found: {call: 'model.get_layer("first") is model.get_layer(index=0) is first', expect: {values: true}}
      call: model(x)
  by_input_shape:
    layers: {model: "keras.Sequential([layers.Dense(4, kernel_initializer='ones', input_shape=(2,)), last])"}
    steps:
      shapes: {call: "str((model.built, model.input_shape))", reference: "str((True, (None, 2)))"}
      call: model(x)
  by_build:
    layers: {model: {make: "keras.Sequential([first, last])", build: "(None, 2)"}}
    steps:
      shapes: {call: "str(model.compute_output_shape((7, 2)))", reference: "str((7, 1))"}
      call: model(x)
  part_of_it:
    layers: {model: "keras.Sequential([keras.Input((2,)), first, last])"}
    call: keras.Model(model.inputs, first.output)([x])
    reference: np.tile(x.sum(1, keepdims=True), 4)
  list_of_inputs:
    call: keras.Sequential([layers.Add(), first, last])([x / 4, x * 0.75])
  dict_of_inputs:
    call: 'keras.Sequential([layers.Lambda(lambda given: given["p"] - given["q"]), first, last])(dict(p=3 * x, q=2 * x))'
  stays_a_dict:
    call: 'keras.Sequential([keras.Input((2,)), layers.Lambda(lambda y: dict(b=y, a=-y))])(x)["a"]'
    reference: -x
