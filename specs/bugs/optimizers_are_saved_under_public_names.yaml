title: An optimizer's config names the public module, which every backend can import
issue: https://github.com/keras-team/keras/issues/19615
matrix: {name: [adadelta, adagrad, adam, adamax, adamw, lion, nadam, rmsprop, sgd]}
call: ops.array(keras.saving.serialize_keras_object(optimizers.get(name))["module"] == "keras.optimizers")
modes: [eager]
expect: {values: true}
