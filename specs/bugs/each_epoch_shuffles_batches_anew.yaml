title: With shuffle="batch", each epoch has a batch's samples in a new order
inputs: {y: [[0], [1], [2], [3], [4], [5], [6]]}
layers:
  model: keras.Sequential([keras.Input((1,)), layers.Dense(1)])
# The loss spells the order of the targets, as digits in base 7.
compile: 'optimizers.SGD(0.0), lambda true, given: ops.sum((true + 0 * given)[:, 0] * ops.array([7.0**i for i in range(7)]))'
call: ops.array(model.fit(y, y, batch_size=7, epochs=3, shuffle="batch", verbose=0).history["loss"])
modes: [train]
compare: [shape]
expect: {holds: "(result != result[0]).any()"}
